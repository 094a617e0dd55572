package dev.rookery.rules.internal.mechanics;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.setup.Setup;
import java.util.Arrays;
import java.util.Collections;

/**
 * Which pieces may be on the board, and where: what every position must satisfy to be played at
 * all.
 */
public final class Placements {
  private final Setup setup;
  private final Sides sides;
  private final Stages stages;
  private final ImmutableSet<PieceType> absentStandardTypes;
  private final int fewestWhiteRoyals;
  private final int fewestBlackRoyals;
  private final int mostWhiteRoyals;
  private final int mostBlackRoyals;

  /** Whether one king a side on a full board, with no added piece, is enough to know. */
  private final boolean isUsual;

  Placements(Setup setup, Sides sides, Stages stages) {
    this.setup = setup;
    this.sides = sides;
    this.stages = stages;
    absentStandardTypes = Sets.difference(PieceType.STANDARD, setup.types()).immutableCopy();
    fewestWhiteRoyals = fewestRoyals(sides.white());
    fewestBlackRoyals = fewestRoyals(sides.black());
    mostWhiteRoyals = mostRoyals(sides.white());
    mostBlackRoyals = mostRoyals(sides.black());
    isUsual =
        sides.haveUsualKings() && absentStandardTypes.isEmpty() && sides.white().area == Bits.ALL;
  }

  /** An effect may have taken the last one, which ends the game. */
  private int fewestRoyals(Side side) {
    return side.royalTypes.isEmpty() || stages.effects.length > 0 ? 0 : 1;
  }

  public int mostRoyals(Side side) {
    return promotesToRoyal(side)
        ? 64
        : Math.max(side.royalTypes.size(), Long.bitCount(side.royals(setup.start().board())));
  }

  public static boolean promotesToRoyal(Side side) {
    return !Collections.disjoint(side.royalTypes, Arrays.asList(side.promotions));
  }

  /**
   * Returns whether every piece has a movement and is on the board, and the royal ones number what
   * they may.
   */
  public boolean isPlayable(Board board) {
    long kings = board.kingBits();
    if (isUsual && Long.bitCount(kings) == 2 && Bits.isSingle(kings & board.bits(WHITE))) {
      return board.addedBits() == 0 || unknown(board) == 0;
    }
    return (unknown(board) | offTheBoard(board)) == 0
        && hasFittingRoyals(board, sides.white())
        && hasFittingRoyals(board, sides.black());
  }

  public boolean hasFittingRoyals(Board board, Side side) {
    int royals = Long.bitCount(side.royals(board));
    return side.color == WHITE
        ? royals >= fewestWhiteRoyals && royals <= mostWhiteRoyals
        : royals >= fewestBlackRoyals && royals <= mostBlackRoyals;
  }

  /** Returns the pieces that have no movement. */
  public long unknown(Board board) {
    long added =
        board.addedBits() == 0 ? 0 : board.addedBits() & ~sides.white().knownFairies(board);
    return absentStandardTypes.isEmpty()
        ? added
        : added | board.squares(absentStandardTypes).bits();
  }

  public long offTheBoard(Board board) {
    return board.bits() & ~sides.white().area;
  }

  /**
   * Returns where a type of pawn cannot stand: on its last rank if it promotes there, and for an
   * orthodox one its first rank, unless pawns start there.
   */
  public long barredSquares(Side side, PieceType pawn) {
    boolean staysOffTheFirstRank =
        pawn.equals(PAWN)
            && MovePattern.PAWN.equals(setup.roles(side.color).movements().get(PAWN))
            && (side.homeRank & (side.doubleStepSquares | side.pawns(setup.start().board()))) == 0;
    return (side.promotionSquares & sides.of(side.color.opposite()).homeRank)
        | (staysOffTheFirstRank ? side.homeRank : 0);
  }
}
