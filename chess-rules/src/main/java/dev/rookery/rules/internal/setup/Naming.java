package dev.rookery.rules.internal.setup;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.PieceType;
import dev.rookery.rules.RuleChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;

/** What a rule set's game is called, and how much of its {@link Setup} that name implies. */
@Value.Immutable
public abstract class Naming {
  /** Returns the naming of standard chess, which needs no name. */
  public static Naming none() {
    return ImmutableNaming.builder().coversChess960(false).build();
  }

  /** Returns the name given with {@code RuleSet.withName}, if any. */
  public abstract Optional<String> name();

  /** Returns the setup as it was when it got that name. */
  @Value.Auxiliary
  public abstract Optional<Setup> whenNamed();

  abstract boolean coversChess960();

  /** Returns the names of the changes added since then. */
  abstract ImmutableList<String> laterNames();

  /** Returns the types that changes added, which their names therefore imply. */
  public abstract ImmutableSet<PieceType> typesOfChanges();

  /** Returns the naming of a setup that gets a name, which covers all of it. */
  public final Naming named(String name, Setup setup) {
    return ImmutableNaming.builder()
        .name(name)
        .whenNamed(setup)
        .coversChess960(setup.chess960())
        .typesOfChanges(typesOfChanges())
        .build();
  }

  /** Adds a change to the naming that it prepared. The changes that it added are not named. */
  public final Naming with(RuleChange change, Naming unprepared, Set<PieceType> addedTypes) {
    return ImmutableNaming.builder()
        .from(this)
        .addAllTypesOfChanges(addedTypes)
        .laterNames(unprepared.laterNames())
        .addLaterNames(change.name())
        .build();
  }

  /** Returns the value of the PGN {@code Variant} tag. */
  public final Optional<String> variantName(boolean isChess960) {
    List<String> names = new ArrayList<>();
    name().ifPresent(names::add);
    names.addAll(laterNames());
    if (isChess960 && !coversChess960()) {
      names.add("Chess960");
    }
    return names.isEmpty() ? Optional.empty() : Optional.of(String.join(" + ", names));
  }
}
