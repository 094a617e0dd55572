package dev.rookery.rules.variants.internal.file;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Variants;
import dev.rookery.rules.variants.internal.blocks.Blast;
import dev.rookery.rules.variants.internal.blocks.Goal;
import dev.rookery.rules.variants.internal.lichess.Atomic;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Makes a rule set from a definition, and refuses one that would not be the game that it describes.
 */
public final class FileRules {
  private final VariantDefinition definition;

  private final FileStart start;

  /** Atomic's kings are commoners that must not die out, and may not be left open to that. */
  private final boolean isAtomicKing;

  private final ImmutableSet<PieceType> kings;
  private RuleSet rules = RuleSet.standard();

  private FileRules(VariantDefinition definition) {
    this.definition = definition;
    this.start = new FileStart(definition.get("startFen"));
    this.isAtomicKing = definition.is("extinctionPseudoRoyal");
    this.kings = definition.types(List.of(isAtomicKing ? "commoner" : "king"));
  }

  public static RuleSet of(
      VariantDefinition definition, BiFunction<Rules, String, Position> fenReader) {
    FileRules made = new FileRules(definition);
    made.addPieces();
    made.addPawnRules();
    made.addCastling();
    made.addBlast();
    made.addDrops();
    made.addFilters();
    made.addExtinction();
    made.addGoal();
    made.addOtherEndings();
    return made.start.setUp(made.rules, fenReader);
  }

  private void change(Setting cause, UnaryOperator<RuleSet> change) {
    rules = cause.blaming(() -> change.apply(rules));
  }

  private void add(String key, RuleChange change) {
    change(definition.get(key), sofar -> sofar.with(change));
  }

  private void require(boolean holds, String key, String rule) {
    if (!holds) {
      throw definition.get(key).fault(rule);
    }
  }

  private void addPieces() {
    rules =
        rules.withBoardSize(
            BoardSize.of(definition.get("maxFile").extent(), definition.get("maxRank").extent()));
    for (PieceType type :
        Sets.difference(PieceType.STANDARD, definition.types(definition.pieces().keySet()))) {
      rules = rules.without(type);
    }
    for (FilePiece piece : definition.pieces().values()) {
      boolean needsMarking = definition.takesEnPassant(piece) && !definition.isPawn(piece);
      change(
          piece.setting(),
          sofar ->
              sofar.with(
                  definition.type(piece),
                  needsMarking ? piece.pattern().withEnPassant() : piece.pattern()));
    }
    for (Color side : Color.values()) {
      PieceType[] royals =
          kings.stream()
              .filter(king -> start.count(Piece.of(side, king)) > 0)
              .toArray(PieceType[]::new);
      require(
          royals.length == 0 || start.count(Piece.of(side, royals[0])) == 1,
          "startFen",
          side + " has more than one king");
      require(
          royals.length == 1 || !isAtomicKing,
          "startFen",
          "under atomic, " + side + " needs its commoner as a king");
      rules = rules.withPromotions(side, List.of()).withRoyals(side, royals);
    }
  }

  private void addPawnRules() {
    rules =
        rules.withPawns(
            definition.pieces().values().stream()
                .filter(definition::isPawn)
                .map(definition::type)
                .toArray(PieceType[]::new));
    require(
        Collections.disjoint(kings, rules.pawnTypes()), "pawnTypes", "the king cannot be a pawn");
    for (Color side : Color.values()) {
      Set<PieceType> choices = definition.types(definition.role("promotionPieceTypes", side));
      if (!Collections.disjoint(kings, choices)) {
        throw definition
            .get("promotionPieceTypes", side)
            .fault("a pawn cannot promote to the king");
      }
      change(
          definition.get("promotionPieceTypes", side),
          sofar -> sofar.withPromotions(side, choices));
      rules =
          rules
              .withPromotionSquares(side, region("promotionRegion", side))
              .withDoubleStep(side, region("doubleStepRegion", side));
    }
    rules = rules.withEnPassantSquares(FileEnPassant.squares(definition));
  }

  private SquareSet region(String key, Color side) {
    return definition
        .get(key, side)
        .squares()
        .intersection(rules.initialPosition().size().squares());
  }

  private void addCastling() {
    Set<String> named = definition.role("castlingKingPiece");
    Set<PieceType> king = definition.types(named.isEmpty() ? Set.of("king") : named);
    Set<PieceType> rook = definition.types(Set.of("rook"));
    rules =
        definition.is("castling") && !king.isEmpty() && !rook.isEmpty()
            ? rules.withCastling(king.iterator().next(), rook.iterator().next())
            : rules.withoutCastling();
    rules = definition.is("chess960") ? rules.withChess960() : rules;
  }

  private void addBlast() {
    boolean blasts = definition.is("blastOnCapture");
    require(
        !definition.pieces().containsKey("king") || !(blasts || isAtomicKing),
        "blastOnCapture",
        "the format has no rule for a king in a blast; inherit from atomic, or use a commoner");
    require(blasts || !isAtomicKing, "blastOnCapture", "it cannot be turned off under atomic");
    if (blasts) {
      Blast blast = new Blast(Optional.of(definition.types(Set.of("pawn"))));
      add("blastOnCapture", isAtomicKing ? new Atomic(blast) : blast);
    }
  }

  private void addDrops() {
    boolean hasOnlyThePawn = definition.types(Set.of("pawn")).equals(rules.pawnTypes());
    if (definition.is("pieceDrops")) {
      boolean mayHoldPawns =
          definition.is("capturesToHand") || rules.pawnTypes().stream().anyMatch(start::isInHand);
      require(
          hasOnlyThePawn || !mayHoldPawns,
          "pieceDrops",
          "a pawn other than the predefined one cannot be dropped");
      add("pieceDrops", Changes.drops(region("dropRegion", WHITE), region("dropRegion", BLACK)));
    }
    if (definition.is("capturesToHand")) {
      require(
          rules.pawnTypes().size() <= 1,
          "capturesToHand",
          "a promoted piece cannot be traced back to one of several pawnTypes");
      add("capturesToHand", Changes.CAPTURES_TO_HAND);
    }
  }

  private void addFilters() {
    if (!definition.is("checking")) {
      require(!isAtomicKing, "checking", "the format sees no checks under atomic");
      add("checking", Changes.NO_CHECKING);
    }
    if (definition.is("mustCapture")) {
      add("mustCapture", Changes.COMPULSORY_CAPTURE);
    }
  }

  private void addExtinction() {
    Setting value = definition.get("extinctionValue");
    Set<String> keys = definition.role("extinctionPieceTypes");
    int count = definition.get("extinctionPieceCount").number();
    if (isAtomicKing) {
      require(value.value().equals("loss"), "extinctionValue", "it cannot be changed under atomic");
      require(
          keys.equals(Set.of("commoner")),
          "extinctionPieceTypes",
          "it cannot be changed under atomic");
      require(count == 0, "extinctionPieceCount", "it cannot be changed under atomic");
    } else if (!value.value().equals("none")) {
      Changes.Result result = value.result();
      Set<PieceType> types = definition.types(keys);
      require(
          keys.contains(VariantDefinition.ANY) || types.size() == keys.size(),
          "extinctionPieceTypes",
          "it names a piece that has been removed");
      if (!keys.isEmpty()) {
        add("extinctionValue", Changes.extinction(result, types, count));
      }
    }
  }

  private void addGoal() {
    Goal.Target white = target(WHITE);
    Goal.Target black = target(BLACK);
    if (!white.squares().isEmpty() || !black.squares().isEmpty()) {
      boolean isRace = definition.is("flagMove");
      require(
          !isRace
              || (white.types().equals(kings)
                  && black.types().equals(kings)
                  && !kings.isEmpty()
                  && white.count() == 1),
          "flagPieceWhite",
          "under racingkings it is the two kings that race");
      add("flagRegionWhite", new Goal("goal", white, black, isRace));
    }
  }

  private Goal.Target target(Color side) {
    Set<String> keys = definition.role("flagPiece", side);
    Set<PieceType> types = definition.types(keys);
    SquareSet squares =
        types.isEmpty() && !keys.contains(VariantDefinition.ANY)
            ? SquareSet.of()
            : region("flagRegion", side);
    Setting count = definition.get("flagPieceCount");
    int pieces = count.number();
    return count.blaming(() -> Goal.Target.of(types, squares, pieces));
  }

  private void addOtherEndings() {
    if (definition.is("checkCounting")) {
      require(!isAtomicKing, "checkCounting", "the format sees no checks under atomic");
      add("checkCounting", Variants.THREE_CHECK);
    }
    Changes.Result mated = definition.get("checkmateValue").result();
    if (mated != Changes.Result.LOSS) {
      add("checkmateValue", Changes.checkmate(mated));
    }
    Changes.Result stalemated = definition.get("stalemateValue").result();
    if (stalemated != Changes.Result.DRAW) {
      add("stalemateValue", Changes.stalemate(stalemated));
    }
    if (definition.is("pieceDrops")
        || definition.pieces().values().stream()
            .filter(definition::isPawn)
            .anyMatch(pawn -> pawn.moves().anyMatch(step -> pawn.canMove(step.opposite())))) {
      add("nMoveRule", new FileClock());
    }
    // The format's draws are claims. Its defaults are FIDE's, and keep their automatic draws too.
    int moves = definition.get("nMoveRule").number();
    change(
        definition.get("nMoveRule"), sofar -> moves == 50 ? sofar : sofar.withMoveRule(moves, 0));
    int times = definition.get("nFoldRule").number();
    change(
        definition.get("nFoldRule"),
        sofar -> times == 3 ? sofar : sofar.withRepetitionRule(times, 0));
  }
}
