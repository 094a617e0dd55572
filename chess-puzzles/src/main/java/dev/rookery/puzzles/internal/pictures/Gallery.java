package dev.rookery.puzzles.internal.pictures;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the mates within reach of the positions of one problem. Threads may share it. */
public final class Gallery {
  /** What a picture takes while it is painted, and in the lists of a search. */
  private static final int BYTES_PER_PICTURE = 256;

  private final RuleSet rules;
  private final Color attacker;
  private final Atlas attackerAtlas;
  private final Atlas defenderAtlas;
  private final long mostPictures;

  /** The prospects, which are unknown if a limit was passed, and the work that went into them. */
  public record Attempt(Prospects prospects, long sketches) {}

  private Gallery(
      RuleSet rules, Color attacker, Atlas attackerAtlas, Atlas defenderAtlas, long bytes) {
    this.rules = rules;
    this.attacker = attacker;
    this.attackerAtlas = attackerAtlas;
    this.defenderAtlas = defenderAtlas;
    this.mostPictures = bytes / BYTES_PER_PICTURE;
  }

  /**
   * Returns the gallery for one side's mates, in about so much memory, unless its bounds would not
   * hold under these rules.
   */
  public static Optional<Gallery> of(RuleSet rules, Position start, Color attacker, long bytes) {
    Board board = start.board();
    Color defender = attacker.opposite();
    boolean hasOneKing =
        board.squares(rules.royalTypes(defender)).intersection(board.squares(defender)).size() == 1;
    if (!rules.changes().isEmpty()
        || !board.obstacles().isEmpty()
        || !rules.parts().isEmpty()
        || !hasOneKing
        || !hasPlainRoles(rules, attacker)
        || !hasPlainRoles(rules, defender)) {
      return Optional.empty();
    }
    return Atlas.of(rules, board, attacker)
        .flatMap(
            first ->
                Atlas.of(rules, board, defender)
                    .map(second -> new Gallery(rules, attacker, first, second, bytes)));
  }

  /**
   * Returns whether promotion is always possible and neither makes nor unmakes a royal piece, and
   * whether no piece has a region or a promotion of its own.
   */
  private static boolean hasPlainRoles(RuleSet rules, Color side) {
    return !rules.hasSpecialRoles()
        && !rules.promotions(side).isEmpty()
        && Collections.disjoint(rules.royalTypes(side), rules.promotions(side))
        && Collections.disjoint(rules.royalTypes(side), rules.pawnTypes());
  }

  /**
   * Works out the mates that so many moves of each side could reach.
   *
   * @param poll is run now and then, and may throw to stop the work
   */
  public Attempt paint(
      Position position, int attackerMoves, int defenderMoves, long mostSketches, Runnable poll) {
    Cast cast = new Cast(rules, position, attacker, attackerAtlas, defenderAtlas);
    Painter painter = new Painter(cast, mostSketches, mostPictures, poll);
    try {
      List<short[]> pictures = painter.paint(attackerMoves, defenderMoves);
      return new Attempt(
          Shortlist.of(cast, pictures, attackerMoves, defenderMoves), painter.sketches());
    } catch (Painter.TooMany e) {
      return new Attempt(Prospects.UNKNOWN, painter.sketches());
    }
  }
}
