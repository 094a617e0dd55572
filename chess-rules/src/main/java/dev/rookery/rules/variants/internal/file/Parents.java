package dev.rookery.rules.variants.internal.file;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.Map;

/** The parents that a variant file need not define. They may use four keys that a file may not. */
public final class Parents {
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
      pawnTypes = -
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

  private static final ImmutableMap<String, VariantDefinition> ALL = read();

  /** Chess with no pieces, which a section with no parent starts from. */
  public static final VariantDefinition DEFAULTS = requireNonNull(ALL.get("defaults"));

  public static final Map<String, VariantDefinition> BY_NAME =
      Maps.filterValues(ALL, parent -> !parent.equals(DEFAULTS));

  private Parents() {}

  private static ImmutableMap<String, VariantDefinition> read() {
    Map<String, VariantDefinition> all = new LinkedHashMap<>();
    for (Section section : Section.split(TEXT)) {
      all.put(
          section.name(),
          section.parent().map(all::get).orElse(VariantDefinition.EMPTY).with(section.settings()));
    }
    return ImmutableMap.copyOf(all);
  }
}
