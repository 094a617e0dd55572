package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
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
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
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
import dev.rookery.rules.variants.internal.games.Atomic;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Makes a rule set from a definition, and refuses one that would not be the game that it describes.
 */
public final class FileRules {
  private final RulesBuilder made;
  private final VariantDefinition definition;

  private FileRules(VariantDefinition definition) {
    this.made = new RulesBuilder(definition);
    this.definition = definition;
  }

  public static RuleSet of(
      VariantDefinition definition, BiFunction<Rules, String, Position> fenReader) {
    FileRules file = new FileRules(definition);
    file.addPieces();
    file.addRoyals();
    new FilePromotions(file.made, definition).add();
    file.addCastling();
    file.addBlast();
    file.addDrops();
    file.addPlacements();
    file.addFilters();
    new FileEndings(file.made, definition).add();
    return file.made.start.setUp(file.made.rules, fenReader);
  }

  private void addPieces() {
    made.require(
        !definition.pieces().isEmpty(),
        "startFen",
        "the section has no pieces; name a parent, as in [name:chess], or give each piece a letter");
    made.rules =
        made.rules.withBoardSize(
            BoardSize.of(definition.get("maxFile").extent(), definition.get("maxRank").extent()));
    for (PieceType type :
        Sets.difference(PieceType.STANDARD, definition.types(definition.pieces().keySet()))) {
      made.rules = made.rules.without(type);
    }
    for (FilePiece piece : definition.pieces().values()) {
      PieceType type = definition.type(piece);
      boolean needsMarking = definition.takesEnPassant(piece) && !definition.isPawn(piece);
      made.change(piece.setting(), sofar -> sofar.with(type, piece.movement(needsMarking)));
      for (Color side : Color.values()) {
        SquareSet region = definition.mobilityRegion(piece, side);
        made.rules =
            region.isEmpty() ? made.rules : made.rules.withRegion(Piece.of(side, type), region);
      }
    }
  }

  private void addRoyals() {
    for (Color side : Color.values()) {
      PieceType[] royals =
          made.kings.stream()
              .filter(king -> made.start.count(Piece.of(side, king)) > 0)
              .toArray(PieceType[]::new);
      made.require(
          royals.length == 0 || made.start.count(Piece.of(side, royals[0])) == 1,
          "startFen",
          side + " has more than one king");
      made.require(
          royals.length == 1 || !made.isAtomic,
          "startFen",
          "under atomic, " + side + " needs its commoner as a king");
      made.rules = made.rules.withPromotions(side, List.of()).withRoyals(side, royals);
    }
  }

  private void addCastling() {
    Set<String> named = definition.role("castlingKingPiece");
    Set<String> kingKey = named.isEmpty() ? Set.of("king") : named;
    Set<String> rookKeys =
        definition.has("castlingRookPieces")
            ? definition.role("castlingRookPieces")
            : Set.of("rook");
    Set<PieceType> king = definition.types(kingKey);
    PieceType[] rooks = definition.types(rookKeys).toArray(new PieceType[0]);
    boolean castles = definition.is("castling") && !king.isEmpty() && rooks.length > 0;
    made.rules =
        castles
            ? made.rules.withCastling(king.iterator().next(), rooks)
            : made.rules.withoutCastling();
    made.rules = definition.is("chess960") ? made.rules.withChess960() : made.rules;
    if (castles && (made.start.hasRights() || definition.is("castlingDroppedPiece"))) {
      made.require(
          Sets.union(kingKey, rookKeys).stream()
              .map(definition.pieces()::get)
              .filter(Objects::nonNull)
              .allMatch(
                  piece ->
                      definition
                          .mobilityRegion(piece, WHITE)
                          .union(definition.mobilityRegion(piece, BLACK))
                          .isEmpty()),
          "castling",
          "a piece with a mobilityRegion cannot castle; set castling = false");
      addCastlingTargets();
      made.require(
          !definition.is("castlingDroppedPiece") || made.size().files() == 8,
          "castlingDroppedPiece",
          "it needs eight files");
      made.addIf("castlingDroppedPiece", new CastlingAfterDrops());
    }
  }

  /** The rook lands on the inner side of the king. */
  private void addCastlingTargets() {
    int files = made.size().files();
    int kingside = definition.get("castlingKingsideFile").extent() - 1;
    int queenside = definition.get("castlingQueensideFile").extent() - 1;
    String offTheBoard =
        "the king or the rook would land off the board; choose another file, or set castling = false";
    made.require(kingside >= 1 && kingside < files, "castlingKingsideFile", offTheBoard);
    made.require(queenside < files - 1, "castlingQueensideFile", offTheBoard);
    if (files != 8 || kingside != 6 || queenside != 2) {
      made.rules =
          made.rules
              .withKingsideCastling(Square.of(kingside, 0), Square.of(kingside - 1, 0))
              .withQueensideCastling(Square.of(queenside, 0), Square.of(queenside + 1, 0));
    }
  }

  private void addBlast() {
    if (definition.is("blastOnCapture")) {
      made.require(
          !definition.pieces().containsKey("king"),
          "blastOnCapture",
          "the format has no rule for a king in a blast; inherit from atomic, or use a commoner");
      Blast blast = new Blast(Optional.of(definition.types(Set.of("pawn"))));
      made.add("blastOnCapture", made.isAtomic ? new Atomic(blast) : blast);
    }
  }

  private void addDrops() {
    Set<PieceType> pawns = made.rules.pawnTypes();
    if (definition.is("pieceDrops")) {
      boolean mayHoldPawns =
          definition.is("capturesToHand") || pawns.stream().anyMatch(made.start::isInHand);
      made.require(
          definition.types(Set.of("pawn")).equals(pawns) || !mayHoldPawns,
          "pieceDrops",
          "a pawn other than the predefined one cannot be dropped");
      SquareSet white = made.region("dropRegion", WHITE);
      SquareSet black = made.region("dropRegion", BLACK);
      made.add(
          "pieceDrops",
          new PieceDrops(
              white,
              black,
              definition.is("firstRankPawnDrops"),
              definition.is("promotionZonePawnDrops")));
      made.addIf("dropOppositeColoredBishop", new BishopsOnBothColors(white, black));
      for (PieceType type : definition.types(definition.role("dropNoDoubled"))) {
        made.add(
            "dropNoDoubled", new FileLimit(type, definition.get("dropNoDoubledCount").number()));
      }
    }
    if (definition.is("capturesToHand")) {
      made.require(
          pawns.size() <= 1,
          "capturesToHand",
          "a promoted piece cannot be traced back to one of several pawnTypes");
      made.add("capturesToHand", new CapturesToHand());
    }
  }

  private void addPlacements() {
    Setting walling = definition.get("wallingRule");
    if (walling.value().equals("duck")) {
      made.require(
          !definition.is("extinctionPseudoRoyal"),
          "wallingRule",
          "a duck cannot be combined with extinctionPseudoRoyal");
      made.add("wallingRule", new DuckMoves());
    } else if (!walling.value().equals("none")) {
      throw walling.expected("duck or none, since the other rules are not supported");
    }
    if (definition.is("gating") && definition.is("seirawanGating")) {
      made.require(
          !definition.is("pieceDrops")
              || (made.region("dropRegion", WHITE).equals(made.size().squares())
                  && made.region("dropRegion", BLACK).equals(made.size().squares())
                  && definition.role("dropNoDoubled").isEmpty()),
          "seirawanGating",
          "it cannot be combined with limits on drops");
      made.add("seirawanGating", new Gating());
    }
  }

  /** The format sees no checks under atomic. A pass comes last, when the other moves are known. */
  private void addFilters() {
    if (!definition.is("checking")) {
      made.require(!made.isAtomic, "checking", "the format sees no checks under atomic");
      made.add("checking", new NoChecking());
    }
    if (!definition.is("dropChecks") && !made.isAtomic) {
      made.add("dropChecks", new NoDropChecks());
    }
    if (!made.isAtomic) {
      made.addIf("flyingGeneral", new FacingKings());
    }
    if (definition.is("extinctionPseudoRoyal") && !made.isAtomic) {
      addPseudoRoyals();
    }
    made.addIf("mustCapture", new CompulsoryCapture());
    made.addIf("mustDrop", new CompulsoryDrop());
    Set<Color> atWill = sidesWith("pass");
    Set<Color> whenStuck = sidesWith("passOnStalemate");
    if (!atWill.isEmpty() || !whenStuck.isEmpty()) {
      made.add("passWhite", new Passes(atWill, whenStuck));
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
    made.require(
        !keys.contains(VariantDefinition.ANY)
            && Collections.disjoint(types, made.kings)
            && (Collections.disjoint(types, made.rules.castlingPartners())
                || !made.start.hasRights()),
        "extinctionPieceTypes",
        "with extinctionPseudoRoyal it cannot name every piece, the king or a piece that is castled with");
    made.add(
        "extinctionPseudoRoyal",
        new PseudoRoyals(
            types,
            definition.get("extinctionPieceCount").number() + 1,
            definition.get("checkmateValue").result()));
  }
}
