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

/** Adds the rules that say how a game ends. */
record FileEndings(RulesBuilder builder, VariantDefinition definition) {
  void add() {
    addExtinction();
    addGoal();
    addCheckAndMate();
    addClock();
    addRepetition();
  }

  /** Pseudo-royal pieces get no extinction rule, because they are mated instead. */
  private void addExtinction() {
    Setting value = definition.get("extinctionValue");
    Set<String> keys = definition.role("extinctionPieceTypes");
    int count = definition.get("extinctionPieceCount").number();
    int opponentCount = definition.get("extinctionOpponentPieceCount").number();
    builder.require(
        !definition.is("extinctionPseudoRoyal")
            || (opponentCount == 0 && !definition.is("extinctionClaim")),
        "extinctionPseudoRoyal",
        "it cannot be combined with extinctionClaim or extinctionOpponentPieceCount");
    if (builder.isAtomic) {
      String fixed = "it cannot be changed under atomic";
      builder.require(value.value().equals("loss"), "extinctionValue", fixed);
      builder.require(keys.equals(Set.of("commoner")), "extinctionPieceTypes", fixed);
      builder.require(count == 0, "extinctionPieceCount", fixed);
    } else if (!value.value().equals("none") && !definition.is("extinctionPseudoRoyal")) {
      SideResult result = value.result();
      ImmutableSet<PieceType> types = definition.types(keys);
      boolean allExist = keys.contains(VariantDefinition.ANY) || types.size() == keys.size();
      builder.require(allExist, "extinctionPieceTypes", "it names a piece that has been removed");
      if (!keys.isEmpty()) {
        builder.add(
            "extinctionValue",
            new Extinction(result, types, count, opponentCount, definition.is("extinctionClaim")));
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
        definition.role("flagPiece", WHITE).contains("king")
            || definition.role("flagPiece", BLACK).contains("king");
    boolean isSimpleRace = white.types().equals(black.types()) && white.count() == 1 && !mustBeSafe;
    if (waits && namesAKing && !isSimpleRace) {
      throw definition.error(
          "flagMove", "if a king is a flagPiece, it must be the two kings that race");
    } else if (mustBeSafe && white.count() != 1) {
      throw definition.error("flagPieceSafe", "it is not supported with a flagPieceCount");
    } else if (mustBeSafe || (waits && !namesAKing)) {
      builder.add("flagRegionWhite", new HeldGoal(white, black, waits, mustBeSafe));
    } else {
      builder.add("flagRegionWhite", new Goal("goal", white, black, waits));
    }
  }

  private Goal.Target target(Color side) {
    Set<String> keys = definition.role("flagPiece", side);
    Set<PieceType> types = definition.types(keys);
    boolean hasFlagPiece = !types.isEmpty() || keys.contains(VariantDefinition.ANY);
    SquareSet squares = hasFlagPiece ? builder.region("flagRegion", side) : SquareSet.of();
    Setting count = definition.get("flagPieceCount");
    int pieces = count.number();
    return count.withLineInErrors(() -> Goal.Target.of(types, squares, pieces));
  }

  private void addCheckAndMate() {
    if (definition.is("checkCounting") && definition.is("extinctionPseudoRoyal")) {
      throw definition.error(
          "checkCounting",
          "Fairy-Stockfish sees no checks under atomic, or against any pseudo-royal piece");
    }
    builder.addIf("checkCounting", new ThreeCheck());
    SideResult mated = definition.get("checkmateValue").result();
    if (mated != SideResult.LOSS) {
      builder.add("checkmateValue", NoMovesResult.checkmate(mated));
    } else {
      for (PieceType pawn : definition.types(Set.of("shogiPawn"))) {
        builder.addIf("shogiPawnDropMateIllegal", new DropMateLoses(pawn));
      }
    }
    SideResult stalemated = definition.get("stalemateValue").result();
    if (stalemated != SideResult.DRAW) {
      builder.add("stalemateValue", NoMovesResult.stalemate(stalemated));
    }
  }

  /** Draws in variants.ini must be claimed. The default limits keep FIDE's automatic draws too. */
  private void addClock() {
    ImmutableSet<PieceType> white =
        definition.types(definition.roleOrElse("nMoveRuleTypesWhite", "pawn"));
    ImmutableSet<PieceType> black =
        definition.types(definition.roleOrElse("nMoveRuleTypesBlack", "pawn"));
    if (definition.is("pieceDrops")
        || !white.equals(Set.copyOf(definition.pawnTypes(WHITE)))
        || !black.equals(Set.copyOf(definition.pawnTypes(BLACK)))
        || definition.pawns().stream().anyMatch(FilePiece::hasReversibleMove)) {
      builder.add("nMoveRule", new ClockResets(white, black));
    }
    int moves = definition.get("nMoveRule").number();
    builder.change("nMoveRule", rules -> moves == 50 ? rules : rules.withMoveRule(moves, 0));
  }

  private void addRepetition() {
    int times = definition.get("nFoldRule").number();
    Setting chasing = definition.get("chasingRule");
    if (!chasing.value().matches("none|axf")) {
      throw chasing.expected("none or axf");
    }
    // Only an arbiter can tell a chase, which loses, so no repetition is an automatic draw.
    boolean isFide = times == 3 && chasing.value().equals("none");
    builder.change("nFoldRule", rules -> isFide ? rules : rules.withRepetitionRule(times, 0));
    SideResult result = definition.get("nFoldValue").result();
    if (times >= 2 && !builder.isAtomic) {
      builder.addIf("perpetualCheckIllegal", new PerpetualCheck(times));
    }
    if (times >= 2 && result != SideResult.DRAW) {
      boolean isForWhite = definition.is("nFoldValueAbsolute");
      builder.add("nFoldValue", new RepetitionResult(times, result, isForWhite));
    }
  }
}
