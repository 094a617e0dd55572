package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Counts;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.notation.internal.text.Span;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The fields that a variant adds to a FEN. Their syntax sets them apart from standard fields. */
public final class PartFields {
  private static final Pattern CHECKS_LEFT = Pattern.compile("[0-9]++\\+[0-9]++");
  private static final Pattern CHECKS_GIVEN = Pattern.compile("\\+[0-9]++\\+[0-9]++");
  private static final Pattern NAMED = Pattern.compile("[^=]++=.*");
  private static final ImmutableSet<Part<?>> IN_OTHER_FIELDS =
      ImmutableSet.of(Part.POCKETS, Part.PROMOTED, Part.PROMOTED_FROM, Part.GATES);

  private final FenDialect dialect;
  private final Position.Builder position;
  private final Set<Part<?>> seen = new HashSet<>();

  public PartFields(FenDialect dialect, Position.Builder position) {
    this.dialect = dialect;
    this.position = position;
  }

  /** Reads a field if it is one of the rules' parts, and returns whether it was. */
  public boolean read(Span field) {
    for (Part<?> part : Sets.difference(dialect.parts(), IN_OTHER_FIELDS)) {
      if (part.equals(Part.CHECKS_LEFT) ? readChecks(field) : readNamed(part, field)) {
        if (!seen.add(part)) {
          throw field.expected("one field for " + part);
        }
        return true;
      }
    }
    if (field.matches(NAMED) && !namedFields().isEmpty()) {
      throw field.expected("a field that these rules have: " + namedFields());
    }
    return false;
  }

  private String namedFields() {
    return dialect.parts().stream()
        .filter(part -> !IN_OTHER_FIELDS.contains(part) && !part.equals(Part.CHECKS_LEFT))
        .map(part -> part.name() + "=")
        .collect(joining(" or "));
  }

  private boolean readChecks(Span field) {
    if (field.matches(CHECKS_LEFT)) {
      position.set(Part.CHECKS_LEFT, dialect.parse(Part.CHECKS_LEFT, field));
      return true;
    } else if (field.matches(CHECKS_GIVEN)) {
      Counts given = dialect.parse(Part.CHECKS_LEFT, field.at(field.start() + 1, field.end()));
      Counts initial = dialect.initialChecks();
      Counts left = initial.plus(WHITE, -given.get(WHITE)).plus(BLACK, -given.get(BLACK));
      if (left.get(WHITE) < 0 || left.get(BLACK) < 0) {
        throw field.expected("at most +" + initial + " checks given");
      }
      position.set(Part.CHECKS_LEFT, left);
      return true;
    }
    return false;
  }

  private <T> boolean readNamed(Part<T> part, Span field) {
    String label = part.name() + "=";
    boolean isNamed = field.text().startsWith(label);
    if (isNamed) {
      position.set(
          part, dialect.parse(part, field.at(field.start() + label.length(), field.end())));
    }
    return isNamed;
  }
}
