package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The symmetries that rules in the manner of chess may have. */
enum Mirror {
  HALF_TURN(Symmetry.HALF_TURN, true, "turned by half, with the colours swapped"),
  RANKS(Symmetry.RANK_MIRROR, true, "mirrored top to bottom, with the colours swapped"),
  FILES(Symmetry.FILE_MIRROR, false, "mirrored left to right");

  final Symmetry symmetry;
  final boolean swapsColors;
  private final String words;

  Mirror(Symmetry symmetry, boolean swapsColors, String words) {
    this.symmetry = symmetry;
    this.swapsColors = swapsColors;
    this.words = words;
  }

  private Position image(Position position) {
    return swapsColors ? symmetry.apply(position).withColorsSwapped() : symmetry.apply(position);
  }

  /** Says how a position and its image play differently, and shows the image. */
  Optional<String> fault(TestedRules subject, Position original) {
    Position position = this == RANKS ? original : original.withCastlingRooks(SquareSet.of());
    Position image = image(position);
    if (!subject.claims().contains(this) || !subject.reference().validate(image).isEmpty()) {
      return Optional.empty();
    }
    Rules rules = subject.rules();
    return unmatched(rules, position, image, "first", "second")
        .or(() -> unmatched(rules, image, position, "second", "first"))
        .or(
            () ->
                subject.anyMove(
                    position,
                    (move, next) -> {
                      Move turned = symmetry.apply(move, position.size());
                      Position found = rules.play(image, turned);
                      Position expected =
                          image(next).toBuilder().fullmoveNumber(found.fullmoveNumber()).build();
                      return unless(
                          expected.equals(found),
                          "leads to %s, so %s on the second board should lead to %s, not %s.",
                          next,
                          turned,
                          expected,
                          found);
                    }))
        .or(
            () ->
                unless(
                    rules.outcome(position).equals(rules.outcome(image)),
                    "The outcome is %s on the first board, but %s on the second.",
                    OutcomeChecks.words(rules.outcome(position)),
                    OutcomeChecks.words(rules.outcome(image))))
        .map(fault -> fault + "\nThe same, " + words + ":\n" + Counterexample.show(image));
  }

  /** Says where to withdraw a claim of symmetry that was not meant. */
  static String advice(TestedRules subject) {
    return subject.reference() instanceof RuleSet
        ? "\nIf that is intended, the RuleChange that causes it must not implement RuleChange.Symmetric,"
            + " and its keeps(rules, symmetry, swapsColors) must return false for this symmetry."
            + " A Movement declares its symmetries with keeps(symmetry)."
        : "\nIf that is intended, override keeps(symmetry, swapsColors) in the test class"
            + " to return false for this symmetry.";
  }

  /** Each of these symmetries is its own inverse. */
  private Optional<String> unmatched(
      Rules rules, Position one, Position other, String here, String there) {
    Set<Move> theirs = new HashSet<>(rules.legalMoves(other));
    return rules.legalMoves(one).stream()
        .filter(move -> !theirs.contains(symmetry.apply(move, one.size())))
        .findFirst()
        .map(
            move ->
                move
                    + " is legal on the "
                    + here
                    + " board, so "
                    + symmetry.apply(move, one.size())
                    + " should be on the "
                    + there
                    + ".");
  }

  /** Says how a part of a position fails to come back from being turned, swapped or written. */
  static <T> Optional<String> partFault(Rules rules, Position position, Part<T> part) {
    T value = position.get(part);
    for (Mirror mirror : values()) {
      T twice = mirror.image(mirror.image(position.withCastlingRooks(SquareSet.of()))).get(part);
      if (!twice.equals(value)) {
        return Optional.of(
            "Twice "
                + mirror.words
                + ", "
                + part
                + " should be "
                + value
                + " again, not "
                + twice
                + ".");
      }
    }
    T read = part.parse(rules, part.format(value));
    return unless(
        read.equals(value),
        "%s is written as %s, which reads back as %s.",
        part,
        part.format(value),
        read);
  }
}
