package dev.rookery.rules.variants.internal.file;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.Map;

/** The parents that a variant file need not define. */
public final class BuiltInParents {
  private static final String TEXT =
      """
      [defaults]
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      maxFile = 8
      maxRank = 8
      castling = true
      chess960 = false
      doubleStep = true
      doubleStepRegionWhite = *2
      doubleStepRegionBlack = *7
      enPassantRegion = *
      promotionPawnTypes = -
      promotionRegionWhite = *8
      promotionRegionBlack = *1
      promotionPieceTypes = -
      mustCapture = false
      checking = true
      blastOnCapture = false
      pieceDrops = false
      capturesToHand = false
      dropRegionWhite = *
      dropRegionBlack = *
      checkCounting = false
      checkmateValue = loss
      stalemateValue = draw
      extinctionValue = none
      extinctionPieceTypes = -
      extinctionPieceCount = 0
      extinctionPseudoRoyal = false
      flagPiece = *
      flagRegion = -
      flagPieceCount = 1
      flagMove = false
      nMoveRule = 50
      nFoldRule = 3
      nFoldValue = draw
      nFoldValueAbsolute = false
      perpetualCheckIllegal = false
      shogiPawnDropMateIllegal = false
      flagPieceSafe = false
      flyingGeneral = false
      wallingRule = none
      gating = false
      seirawanGating = false
      pass = false
      passOnStalemate = false
      castlingKingsideFile = g
      castlingQueensideFile = c
      castlingDroppedPiece = false
      promotedPieceType = -
      promotionLimit = -
      mandatoryPawnPromotion = true
      mandatoryPiecePromotion = false
      immobilityIllegal = false
      mustDrop = false
      dropChecks = true
      dropNoDoubled = -
      dropNoDoubledCount = 1
      dropOppositeColoredBishop = false
      firstRankPawnDrops = false
      promotionZonePawnDrops = false

      [chess:defaults]
      pawn = p
      knight = n
      bishop = b
      rook = r
      queen = q
      king = k
      promotionPieceTypes = qrbn

      [giveaway:chess]
      commoner = k
      castlingKingPiece = k
      promotionPieceTypes = qrbnk
      mustCapture = true
      stalemateValue = win
      extinctionValue = win
      extinctionPieceTypes = *

      [antichess:giveaway]
      castling = false
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1

      [atomic:chess]
      commoner = k
      castlingKingPiece = k
      blastOnCapture = true
      extinctionValue = loss
      extinctionPieceTypes = k
      extinctionPseudoRoyal = true

      [crazyhouse:chess]
      pieceDrops = true
      capturesToHand = true

      [horde:chess]
      startFen = rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
      doubleStepRegionWhite = *1 *2
      enPassantRegion = *3 *6
      extinctionValue = loss
      extinctionPieceTypes = *

      [kingofthehill:chess]
      flagPiece = k
      flagRegion = d4 e4 d5 e5

      [racingkings:chess]
      startFen = 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1
      castling = false
      checking = false
      flagPiece = k
      flagRegion = *8
      flagMove = true

      [3check:chess]
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1
      checkCounting = true

      [extinction:chess]
      commoner = k
      castlingKingPiece = k
      promotionPieceTypes = qrbnk
      extinctionValue = loss
      extinctionPieceTypes = kqrbnp

      [knightmate:chess]
      king = k:N
      knight = -
      commoner = m
      promotionPieceTypes = qrbm
      startFen = rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1

      [gardner:chess]
      maxFile = 5
      maxRank = 5
      startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1
      promotionRegionWhite = *5
      doubleStep = false
      castling = false

      [losalamos:chess]
      maxFile = 6
      maxRank = 6
      bishop = -
      startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
      promotionRegionWhite = *6
      doubleStep = false
      castling = false
      """;

  /** A file may also have a section of its own under one of these names. */
  private static final String REDEFINABLE =
      """
      [breakthrough:defaults]
      breakthrough = p
      startFen = pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w 0 1
      doubleStep = false
      castling = false
      stalemateValue = loss
      flagPiece = p
      flagRegionWhite = *8
      flagRegionBlack = *1
      [duck:chess]
      commoner = k
      castlingKingPiece = k
      extinctionValue = loss
      extinctionPieceTypes = k
      wallingRule = duck
      stalemateValue = win
      [kinglet:extinction]
      promotionPieceTypes = k
      extinctionPieceTypes = p
      [makruk:chess]
      bishop = -
      queen = -
      silver = s
      fers = m
      startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
      promotionRank = 6
      promotionPieceTypes = m
      doubleStep = false
      castling = false
      nMoveRule = 0
      [minishogi:defaults]
      maxFile = 5
      maxRank = 5
      shogiPawn = p
      silver = s
      gold = g
      bishop = b
      dragonHorse = h
      rook = r
      bers = d
      king = k
      startFen = rbsgk/4p/5/P4/KGSBR[-] w 0 1
      castling = false
      doubleStep = false
      promotionRank = 5
      promotedPieceType = p:g s:g b:h r:d
      immobilityIllegal = true
      pieceDrops = true
      capturesToHand = true
      dropNoDoubled = p
      shogiPawnDropMateIllegal = true
      stalemateValue = loss
      nMoveRule = 0
      nFoldRule = 4
      nFoldValue = loss
      nFoldValueAbsolute = true
      perpetualCheckIllegal = true
      [nocheckatomic:atomic]
      extinctionPseudoRoyal = false
      [placement:chess]
      startFen = 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1
      pieceDrops = true
      mustDrop = true
      dropRegionWhite = *1
      dropRegionBlack = *8
      dropOppositeColoredBishop = true
      castlingDroppedPiece = true
      [pocketknight:chess]
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1
      pieceDrops = true
      [seirawan:chess]
      archbishop = h
      chancellor = e
      promotionPieceTypes = qrbnhe
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1
      gating = true
      seirawanGating = true
      """;

  private static final ImmutableMap<String, VariantDefinition> ALL = read();

  /** Chess with no pieces, which a section with no parent starts from. */
  public static final VariantDefinition DEFAULTS = requireNonNull(ALL.get("defaults"));

  public static final Map<String, VariantDefinition> BY_NAME =
      Maps.filterValues(ALL, parent -> !parent.equals(DEFAULTS));

  private BuiltInParents() {}

  /** Returns whether a section of a file may not have this name. */
  public static boolean isReserved(String name) {
    return BY_NAME.containsKey(name) && TEXT.contains("[" + name + ":");
  }

  private static ImmutableMap<String, VariantDefinition> read() {
    Map<String, VariantDefinition> all = new LinkedHashMap<>();
    for (Section section : Section.split(TEXT + REDEFINABLE)) {
      all.put(
          section.name(),
          section.parent().map(all::get).orElse(VariantDefinition.EMPTY).with(section.settings()));
    }
    return ImmutableMap.copyOf(all);
  }
}
