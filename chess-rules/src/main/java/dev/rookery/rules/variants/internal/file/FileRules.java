package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.BishopsOnBothColors;
import dev.rookery.rules.variants.internal.blocks.Blast;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import dev.rookery.rules.variants.internal.blocks.CastlingAfterDrops;
import dev.rookery.rules.variants.internal.blocks.CompulsoryCapture;
import dev.rookery.rules.variants.internal.blocks.CompulsoryDrop;
import dev.rookery.rules.variants.internal.blocks.DuckMoves;
import dev.rookery.rules.variants.internal.blocks.FacingKings;
import dev.rookery.rules.variants.internal.blocks.FileLimit;
import dev.rookery.rules.variants.internal.blocks.Gating;
import dev.rookery.rules.variants.internal.blocks.NoChecking;
import dev.rookery.rules.variants.internal.blocks.NoDropChecks;
import dev.rookery.rules.variants.internal.blocks.Passes;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import dev.rookery.rules.variants.internal.blocks.PseudoRoyals;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import dev.rookery.rules.variants.internal.blocks.Soldiers;
import dev.rookery.rules.variants.internal.games.Atomic;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Turns a variant into a rule set, or throws if Fairy-Stockfish would play it differently. */
record FileRules(RulesBuilder builder, VariantDefinition definition) {
  static RuleSet of(
      VariantDefinition definition, RuleSet base, BiFunction<Rules, String, Position> fenReader) {
    RulesBuilder builder = new RulesBuilder(definition, base);
    FileRules file = new FileRules(builder, definition);
    file.addPieces();
    file.addRoyals();
    new FilePromotions(builder, definition).add();
    file.addCastling();
    file.addBlast();
    file.addDrops();
    file.addPlacements();
    file.addFilters();
    new FileEndings(builder, definition).add();
    return builder.start.setUp(builder.rules, fenReader);
  }

  private void addPieces() {
    builder.require(
        !definition.pieces().isEmpty(),
        "startFen",
        "the section has no pieces; name a parent, as in [name:chess], or give each piece a letter");
    int files = definition.get("maxFile").extent();
    int ranks = definition.get("maxRank").extent();
    builder.rules = builder.rules.withBoardSize(BoardSize.of(files, ranks));
    Set<PieceType> types = definition.types(definition.pieces().keySet());
    for (PieceType type : Sets.difference(PieceType.STANDARD, types)) {
      builder.rules = builder.rules.without(type);
    }
    for (FilePiece piece : definition.pieces().values()) {
      PieceType type = definition.type(piece);
      boolean needsMarking = definition.takesEnPassant(piece) && !definition.isPawn(piece);
      int turningRank = definition.get("soldierPromotionRank").extent();
      boolean turnsLater = piece.key().equals("soldier") && turningRank > 1;
      Movement movement =
          turnsLater
              ? Soldiers.turningOn(turningRank)
              : needsMarking ? piece.movementWithEnPassant() : piece.movement();
      builder.change(piece.setting(), rules -> rules.with(type, movement));
      for (Color side : Color.values()) {
        SquareSet region = definition.mobilityRegion(piece, side);
        if (!region.isEmpty()) {
          builder.rules = builder.rules.withRegion(Piece.of(side, type), region);
          checkPassedSquares(piece, side, region);
        }
      }
    }
  }

  /**
   * Fairy-Stockfish lets no pawn double-step across a square outside its region, and lets a piece
   * capture en passant on such a square.
   */
  private void checkPassedSquares(FilePiece piece, Color side, SquareSet region) {
    boolean isPawn = piece.key().equals("pawn");
    for (Square passed : builder.size().squares().difference(region)) {
      SquareSet behind = beside(passed, side, -1, 0);
      SquareSet ahead = beside(passed, side, 1, 0);
      boolean isCrossed =
          isPawn
              && overlap(behind, builder.region("doubleStepRegion", side))
              && overlap(ahead, region);
      boolean isCapturedOn =
          definition.takesEnPassant(piece)
              && overlap(ahead, builder.region("doubleStepRegion", side.opposite()))
              && overlap(beside(passed, side, -1, -1).union(beside(passed, side, -1, 1)), region);
      builder.require(
          !isCrossed && !isCapturedOn,
          VariantDefinition.mobilityKey(piece.key(), side),
          "it must include " + passed + ", which a pawn may pass in a double step");
    }
  }

  private SquareSet beside(Square square, Color side, int ranksAhead, int files) {
    Direction step = Direction.of(files, side == WHITE ? ranksAhead : -ranksAhead);
    return square.step(step, builder.size()).map(SquareSet::of).orElse(SquareSet.of());
  }

  private static boolean overlap(SquareSet one, SquareSet other) {
    return !one.intersection(other).isEmpty();
  }

  /** The king is royal for each side that starts with one. */
  private void addRoyals() {
    for (Color side : Color.values()) {
      int kings =
          builder.kings.stream().mapToInt(king -> builder.start.count(Piece.of(side, king))).sum();
      if (builder.hasSpareKings) {
        addSpareKings(side, kings);
      }
      builder.require(
          kings <= 1 || builder.hasSpareKings, "startFen", side + " has more than one king");
      if (kings == 0 && builder.isAtomic) {
        throw definition.error(
            "startFen", "under atomic, " + side + " needs its commoner as a king");
      }
      PieceType[] royals = kings == 0 ? new PieceType[0] : builder.kings.toArray(new PieceType[0]);
      builder.rules = builder.rules.withPromotions(side, List.of()).withRoyals(side, royals);
    }
  }

  /**
   * Fairy-Stockfish sees no check against a pseudo-royal piece, so no other rule may use checks.
   */
  private void addSpareKings(Color side, int kings) {
    builder.require(
        builder.kings.size() == 1
            && kings > 0
            && !definition.pieces().containsKey("king")
            && definition.get("extinctionPieceCount").number() == 0,
        "dupleCheck",
        "it needs no king, no extinctionPieceCount, and one type in extinctionPieceTypes that both sides start with");
    builder.require(
        Stream.of(
                    "blastOnCapture",
                    "pieceDrops",
                    "gating",
                    "flyingGeneral",
                    "perpetualCheckIllegal")
                .noneMatch(definition::is)
            && definition.is("checking"),
        "dupleCheck",
        "it cannot be combined with blasts, drops, gating, flyingGeneral or a rule about checks");
    builder.rules = builder.rules.withSpareRoyals(side);
  }

  private void addCastling() {
    Set<String> named = definition.role("castlingKingPiece");
    Set<String> kingKey = named.isEmpty() ? Set.of("king") : named;
    Set<String> rookKeys = definition.roleOrElse("castlingRookPieces", "rook");
    List<PieceType> king = definition.types(kingKey).asList();
    PieceType[] rooks = definition.types(rookKeys).toArray(new PieceType[0]);
    boolean castles = definition.is("castling") && !king.isEmpty() && rooks.length > 0;
    builder.rules =
        castles ? builder.rules.withCastling(king.get(0), rooks) : builder.rules.withoutCastling();
    builder.rules = definition.is("chess960") ? builder.rules.withChess960() : builder.rules;
    if (castles && (builder.start.hasCastlingRights() || definition.is("castlingDroppedPiece"))) {
      for (FilePiece piece : definition.pieces(Sets.union(kingKey, rookKeys))) {
        builder.require(
            definition.mobilityRegion(piece, WHITE).isEmpty()
                && definition.mobilityRegion(piece, BLACK).isEmpty(),
            "castling",
            "a piece with a mobilityRegion cannot castle; set castling = false");
      }
      addCastlingTargets();
      if (definition.is("castlingDroppedPiece")) {
        builder.require(
            builder.size().files() == 8, "castlingDroppedPiece", "it needs eight files");
        builder.add("castlingDroppedPiece", new CastlingAfterDrops());
      }
    }
  }

  /** The rook lands on the inner side of the king. */
  private void addCastlingTargets() {
    int files = builder.size().files();
    int kingside = definition.get("castlingKingsideFile").extent() - 1;
    int queenside = definition.get("castlingQueensideFile").extent() - 1;
    String offTheBoard =
        "the king or the rook would land off the board; choose another file, or set castling = false";
    builder.require(kingside >= 1 && kingside < files, "castlingKingsideFile", offTheBoard);
    builder.require(queenside < files - 1, "castlingQueensideFile", offTheBoard);

    if (files != 8 || kingside != 6 || queenside != 2) {
      RuleSet rules = builder.rules;
      rules = rules.withKingsideCastling(Square.of(kingside, 0), Square.of(kingside - 1, 0));
      builder.rules =
          rules.withQueensideCastling(Square.of(queenside, 0), Square.of(queenside + 1, 0));
    }
  }

  private void addBlast() {
    if (definition.is("blastOnCapture")) {
      builder.require(
          !definition.pieces().containsKey("king"),
          "blastOnCapture",
          "Fairy-Stockfish's variants.ini has no rule for a king in a blast; inherit from atomic, or use a commoner");
      Blast blast = new Blast(Optional.of(definition.types(Set.of("pawn"))));
      builder.add("blastOnCapture", builder.isAtomic ? new Atomic(blast) : blast);
    }
  }

  private void addDrops() {
    Set<PieceType> pawns = builder.rules.pawnTypes();
    if (definition.is("pieceDrops")) {
      boolean mayHoldPawns =
          definition.is("capturesToHand") || pawns.stream().anyMatch(builder.start::isInPocket);
      if (mayHoldPawns && !definition.types(Set.of("pawn")).equals(pawns)) {
        throw definition.error(
            "pieceDrops", "a pawn other than the predefined one cannot be dropped");
      }
      SquareSet white = builder.region("dropRegion", WHITE);
      SquareSet black = builder.region("dropRegion", BLACK);
      boolean onFirstRank = definition.is("firstRankPawnDrops");
      boolean inPromotionZone = definition.is("promotionZonePawnDrops");
      builder.add("pieceDrops", new PieceDrops(white, black, onFirstRank, inPromotionZone));
      builder.addIf("dropOppositeColoredBishop", new BishopsOnBothColors(white, black));
      for (PieceType type : definition.types(definition.role("dropNoDoubled"))) {
        int limit = definition.get("dropNoDoubledCount").number();
        builder.add("dropNoDoubled", new FileLimit(type, limit));
      }
    }
    if (definition.is("capturesToHand")) {
      boolean demotes = !definition.is("dropLoop");
      builder.require(
          pawns.size() <= 1,
          "capturesToHand",
          "a promoted piece cannot be traced back to one of several pawnTypes");
      builder.add("capturesToHand", new CapturesToHand(demotes));
    }
  }

  private void addPlacements() {
    Setting walling = definition.get("wallingRule");
    if (walling.value().equals("duck")) {
      if (definition.is("extinctionPseudoRoyal")) {
        throw walling.error("a duck cannot be combined with extinctionPseudoRoyal");
      }
      builder.add("wallingRule", new DuckMoves());
    } else if (!walling.value().equals("none")) {
      throw walling.expected("duck or none, since the other rules are not supported");
    }
    if (definition.is("gating") && definition.is("seirawanGating")) {
      boolean hasLimits =
          !builder.region("dropRegion", WHITE).equals(builder.size().squares())
              || !builder.region("dropRegion", BLACK).equals(builder.size().squares())
              || !definition.role("dropNoDoubled").isEmpty();
      if (definition.is("pieceDrops") && hasLimits) {
        throw definition.error("seirawanGating", "it cannot be combined with limits on drops");
      }
      builder.add("seirawanGating", new Gating());
    }
  }

  /** Passing is added last, because its filter needs to know which other moves remain. */
  private void addFilters() {
    if (!definition.is("checking")) {
      builder.require(!builder.isAtomic, "checking", "Fairy-Stockfish sees no checks under atomic");
      builder.add("checking", new NoChecking());
    }
    // Fairy-Stockfish sees no checks under atomic, so the next three rules do not apply there.
    if (!definition.is("dropChecks") && !builder.isAtomic) {
      builder.add("dropChecks", new NoDropChecks());
    }
    if (!builder.isAtomic) {
      builder.addIf("flyingGeneral", new FacingKings());
      if (definition.is("extinctionPseudoRoyal") && !builder.hasSpareKings) {
        addPseudoRoyals();
      }
    }
    builder.addIf("mustCapture", new CompulsoryCapture());
    builder.addIf("mustDrop", new CompulsoryDrop());
    Set<Color> atWill = sidesWith("pass");
    Set<Color> whenStuck = sidesWith("passOnStalemate");
    if (!atWill.isEmpty() || !whenStuck.isEmpty()) {
      builder.add("passWhite", new Passes(atWill, whenStuck));
    }
  }

  private Set<Color> sidesWith(String key) {
    return Stream.of(Color.values())
        .filter(side -> definition.get(key, side).isTrue())
        .collect(toImmutableSet());
  }

  private void addPseudoRoyals() {
    Set<String> keys = definition.role("extinctionPieceTypes");
    ImmutableSet<PieceType> types = definition.types(keys);
    boolean namesAPartner = !Collections.disjoint(types, builder.rules.castlingPartners());
    builder.require(
        !keys.contains(VariantDefinition.ANY)
            && Collections.disjoint(types, builder.kings)
            && !(namesAPartner && builder.start.hasCastlingRights()),
        "extinctionPieceTypes",
        "with extinctionPseudoRoyal it cannot name every piece, the king or a piece that is castled with");
    int maxCount = definition.get("extinctionPieceCount").number() + 1;
    SideResult mated = definition.get("checkmateValue").result();
    builder.add("extinctionPseudoRoyal", new PseudoRoyals(types, maxCount, mated));
  }
}
