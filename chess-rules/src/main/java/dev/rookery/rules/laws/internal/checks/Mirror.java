package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.BrokenLaw.require;
import static dev.rookery.rules.laws.internal.checks.OutcomeChecks.orNone;

import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The symmetries that chess-like rules may have. Each is its own inverse. */
public enum Mirror {
  HALF_TURN(Symmetry.HALF_TURN, true, "turned by half, with the colours swapped"),
  RANKS(Symmetry.RANK_MIRROR, true, "mirrored top to bottom, with the colours swapped"),
  FILES(Symmetry.FILE_MIRROR, false, "mirrored left to right");

  final Symmetry symmetry;
  final boolean swapsColors;
  private final String description;

  Mirror(Symmetry symmetry, boolean swapsColors, String description) {
    this.symmetry = symmetry;
    this.swapsColors = swapsColors;
    this.description = description;
  }

  private Position image(Position position) {
    return swapsColors ? symmetry.apply(position).withColorsSwapped() : symmetry.apply(position);
  }

  /** Checks that a position and its image play alike, if the rules claim this symmetry. */
  void check(TestedRules tested, Position original) {
    Position position = this == RANKS ? original : original.withCastlingRooks(SquareSet.of());
    Position image = image(position);
    if (!tested.claims().contains(this) || !tested.reference().validate(image).isEmpty()) {
      return;
    }
    try {
      compare(tested, position, image);
    } catch (BrokenLaw e) {
      throw new BrokenLaw(
          "%s\nThe same, %s:\n%s", e.detail, description, Counterexample.show(image));
    }
  }

  private void compare(TestedRules tested, Position position, Position image) {
    Rules rules = tested.rules();
    matchMoves(rules, position, image, "first", "second");
    matchMoves(rules, image, position, "second", "first");
    for (PlayedMove played : tested.playEachMove(position)) {
      Move turned = symmetry.apply(played.move(), position.size());
      Position found = rules.play(image, turned);
      Position expected =
          image(played.next()).toBuilder().fullmoveNumber(found.fullmoveNumber()).build();
      String format = "leads to %s, so %s on the second board should lead to %s, not %s.";
      played.require(expected.equals(found), format, played.next(), turned, expected, found);
    }
    Optional<Outcome> first = rules.outcome(position);
    Optional<Outcome> second = rules.outcome(image);
    String format = "The outcome is %s on the first board, but %s on the second.";
    require(first.equals(second), format, orNone(first), orNone(second));
  }

  private void matchMoves(Rules rules, Position one, Position other, String here, String there) {
    Set<Move> otherMoves = new HashSet<>(rules.legalMoves(other));
    for (Move move : rules.legalMoves(one)) {
      Move turned = symmetry.apply(move, one.size());
      String format = "%s is legal on the %s board, so %s should be on the %s.";
      require(otherMoves.contains(turned), format, move, here, turned, there);
    }
  }

  /**
   * Returns a note if a change of the user's claims nothing about the colours, and treats them
   * differently. That may be intended, so it breaks no law.
   */
  public static Optional<String> unclaimedDifference(TestedRules tested, List<Position> sample) {
    if (!(tested.reference() instanceof RuleSet rules)
        || rules.hasWellKnownName()
        || tested.claims().stream().anyMatch(mirror -> mirror.swapsColors)) {
      return Optional.empty();
    }
    Predicate<RuleChange> claimsNothing =
        change ->
            !change.keeps(rules, HALF_TURN.symmetry, true)
                && !change.keeps(rules, RANKS.symmetry, true);
    return rules.changes().stream()
        .filter(claimsNothing)
        .findFirst()
        .filter(change -> HALF_TURN.difference(tested, sample, change).isPresent())
        .flatMap(change -> RANKS.difference(tested, sample, change));
  }

  private Optional<String> difference(
      TestedRules tested, List<Position> sample, RuleChange change) {
    TestedRules claiming =
        new TestedRules(tested.rules(), tested.reference(), tested.oracle(), Set.of(this));
    String heading =
        "The colours differ, which breaks no law, since "
            + change.name()
            + " does not claim that they are alike.";
    String advice =
        "\nTo make that a law, let "
            + change.name()
            + " implement RuleChange.Symmetric, or override keeps(rules, symmetry, swapsColors) to return true for Symmetry.RANK_MIRROR with swapsColors.";
    Consumer<Position> check =
        position -> {
          if (tested.reference().validate(position).isEmpty()) {
            check(claiming, position);
          }
        };
    return sample.stream()
        .flatMap(
            position ->
                Counterexample.find("", position, SquareSet.of(), check, () -> advice).stream())
        .findFirst()
        .map(message -> heading + message.substring(message.indexOf('\n')));
  }

  /** Returns the lines that explain how to withdraw an unintended claim of symmetry. */
  static String advice(TestedRules tested) {
    return tested.reference() instanceof RuleSet
        ? "\nIf that is intended, the RuleChange that causes it must not implement RuleChange.Symmetric,"
            + " and its keeps(rules, symmetry, swapsColors) must return false for this symmetry."
            + " A Movement declares its symmetries with keeps(symmetry)."
        : "\nIf that is intended, override keeps(symmetry, swapsColors) in the test class"
            + " to return false for this symmetry.";
  }

  /** Checks that each part is unchanged by mirroring twice, and by formatting and parsing. */
  static void checkParts(TestedRules tested, Position position) {
    tested.rules().parts().forEach(part -> checkPart(tested.rules(), position, part));
  }

  private static <T> void checkPart(Rules rules, Position position, Part<T> part) {
    T value = position.get(part);
    for (Mirror mirror : values()) {
      T twice = mirror.image(mirror.image(position.withCastlingRooks(SquareSet.of()))).get(part);
      String format = "Twice %s, %s should be %s again, not %s.";
      require(twice.equals(value), format, mirror.description, part, value, twice);
    }
    String text = part.format(value);
    T read = part.parse(rules, text);
    require(read.equals(value), "%s is written as %s, which reads back as %s.", part, text, read);
  }
}
