package dev.rookery.rules.variants.internal.file;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.variants.internal.blocks.ClockResets;
import dev.rookery.rules.variants.internal.blocks.DropMateLoses;
import dev.rookery.rules.variants.internal.blocks.Extinction;
import dev.rookery.rules.variants.internal.blocks.Goal;
import dev.rookery.rules.variants.internal.blocks.HeldGoal;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.PerpetualCheck;
import dev.rookery.rules.variants.internal.blocks.RepetitionResult;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import dev.rookery.rules.variants.internal.games.ThreeCheck;
import java.util.Set;
import java.util.stream.Stream;

/** The part of a variant file's rules that says how a game ends. */
record FileEndings(RulesBuilder made, VariantDefinition definition) {
  void add() {
    addExtinction();
    addGoal();
    addCheckAndMate();
    addClock();
    addRepetition();
  }

  /** Pseudo-royal pieces are mated, and do not die out. */
  private void addExtinction() {
    Setting value = definition.get("extinctionValue");
    Set<String> keys = definition.role("extinctionPieceTypes");
    int count = definition.get("extinctionPieceCount").number();
    if (made.isAtomic) {
      String fixed = "it cannot be changed under atomic";
      made.require(value.value().equals("loss"), "extinctionValue", fixed);
      made.require(keys.equals(Set.of("commoner")), "extinctionPieceTypes", fixed);
      made.require(count == 0, "extinctionPieceCount", fixed);
    } else if (!value.value().equals("none") && !definition.is("extinctionPseudoRoyal")) {
      SideResult result = value.result();
      Set<PieceType> types = definition.types(keys);
      made.require(
          keys.contains(VariantDefinition.ANY) || types.size() == keys.size(),
          "extinctionPieceTypes",
          "it names a piece that has been removed");
      if (!keys.isEmpty()) {
        made.add("extinctionValue", new Extinction(result, ImmutableSet.copyOf(types), count));
      }
    }
  }

  private void addGoal() {
    Goal.Target white = target(WHITE);
    Goal.Target black = target(BLACK);
    if (white.squares().isEmpty() && black.squares().isEmpty()) {
      return;
    }
    boolean waits = definition.is("flagMove");
    boolean mustBeSafe = definition.is("flagPieceSafe");
    boolean namesAKing =
        Stream.of(WHITE, BLACK)
            .anyMatch(side -> definition.role("flagPiece", side).contains("king"));
    if (waits && namesAKing) {
      made.require(
          white.types().equals(black.types()) && white.count() == 1 && !mustBeSafe,
          "flagMove",
          "if a king is a flagPiece, it must be the two kings that race");
    }
    made.require(
        !mustBeSafe || white.count() == 1,
        "flagPieceSafe",
        "it is not supported with a flagPieceCount");
    made.add(
        "flagRegionWhite",
        mustBeSafe || (waits && !namesAKing)
            ? new HeldGoal(white, black, waits, mustBeSafe)
            : new Goal("goal", white, black, waits));
  }

  private Goal.Target target(Color side) {
    Set<String> keys = definition.role("flagPiece", side);
    Set<PieceType> types = definition.types(keys);
    SquareSet squares =
        types.isEmpty() && !keys.contains(VariantDefinition.ANY)
            ? SquareSet.of()
            : made.region("flagRegion", side);
    Setting count = definition.get("flagPieceCount");
    int pieces = count.number();
    return count.blaming(() -> Goal.Target.of(types, squares, pieces));
  }

  private void addCheckAndMate() {
    if (definition.is("checkCounting")) {
      made.require(
          !definition.is("extinctionPseudoRoyal"),
          "checkCounting",
          "the format sees no checks under atomic, or against any pseudo-royal piece");
      made.add("checkCounting", new ThreeCheck());
    }
    SideResult mated = definition.get("checkmateValue").result();
    if (mated != SideResult.LOSS) {
      made.add("checkmateValue", NoMovesResult.checkmate(mated));
    } else {
      for (PieceType pawn : definition.types(Set.of("shogiPawn"))) {
        made.addIf("shogiPawnDropMateIllegal", new DropMateLoses(pawn));
      }
    }
    SideResult stalemated = definition.get("stalemateValue").result();
    if (stalemated != SideResult.DRAW) {
      made.add("stalemateValue", NoMovesResult.stalemate(stalemated));
    }
  }

  /** The format's draws are claims. Its defaults are FIDE's, and keep their automatic draws too. */
  private void addClock() {
    ImmutableSet<PieceType> types =
        definition.types(
            definition.has("nMoveRuleTypes") ? definition.role("nMoveRuleTypes") : Set.of("pawn"));
    if (definition.is("pieceDrops")
        || !types.equals(made.rules.pawnTypes())
        || definition.pieces().values().stream()
            .filter(definition::isPawn)
            .anyMatch(pawn -> pawn.moves().anyMatch(step -> pawn.canMove(step.opposite())))) {
      made.add("nMoveRule", new ClockResets(types));
    }
    int moves = definition.get("nMoveRule").number();
    made.change(
        definition.get("nMoveRule"), sofar -> moves == 50 ? sofar : sofar.withMoveRule(moves, 0));
  }

  private void addRepetition() {
    int times = definition.get("nFoldRule").number();
    made.change(
        definition.get("nFoldRule"),
        sofar -> times == 3 ? sofar : sofar.withRepetitionRule(times, 0));
    SideResult result = definition.get("nFoldValue").result();
    if (times >= 2 && !made.isAtomic) {
      made.addIf("perpetualCheckIllegal", new PerpetualCheck(times));
    }
    if (times >= 2 && result != SideResult.DRAW) {
      made.add(
          "nFoldValue", new RepetitionResult(times, result, definition.is("nFoldValueAbsolute")));
    }
  }
}
