package dev.rookery.rules.variants.internal.games;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Decides whether the horde has the pieces for a checkmate, with Black's help. The horde has no
 * king, so a small one needs Black's own pieces to block the flights of the black king.
 */
final class HordeMates {
  /**
   * The smallest mating patterns. Each word is one piece, and lists the types that it may have.
   * White's pieces come before the colon, and the blockers that cannot answer the check after it.
   * {@code B} is a bishop on one colour and {@code b} a bishop on the other.
   */
  private static final ImmutableList<Mate> MATES =
      Stream.of(
              // These need no help.
              "Q QRBbN :",
              "R RN :",
              "R B Bb :",
              "N N BN :",
              "B b BN :",
              // One piece gives check, and the others guard some of the flights.
              "R B : QRbN",
              "B B N : QRBbN",
              "B B : bN bN",
              "B b : Bb",
              "B b : N QR",
              "B N : b",
              "B N : QRN QRN",
              "N N : BN",
              // A lone piece.
              "Q : R",
              "Q : B B",
              "R : R N",
              "B : b b",
              "N : RN BN QRbN")
          .map(Mate::parse)
          .collect(toImmutableList());

  private static final SquareSet LIGHT =
      SquareSet.copyOf(Sets.filter(BoardSize.STANDARD.squares(), Square::isLight));

  private record Mate(List<String> attackers, List<String> blockers) {
    static Mate parse(String text) {
      List<String> words = Splitter.on(' ').splitToList(text);
      int colon = words.indexOf(":");
      return new Mate(words.subList(0, colon), words.subList(colon + 1, words.size()));
    }
  }

  private HordeMates() {}

  static boolean isPossible(Board board) {
    for (Mate mate : MATES) {
      for (SquareSet color : List.of(LIGHT, SquareSet.all().difference(LIGHT))) {
        if (canFill(mate.attackers, board.squares(WHITE), board, color)
            && canFill(mate.blockers, board.squares(BLACK), board, color)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns whether each role can be given to a different piece. A pawn can promote to fit any. */
  private static boolean canFill(
      List<String> roles, SquareSet pieces, Board board, SquareSet color) {
    if (roles.isEmpty()) {
      return true;
    }
    SquareSet fitting = board.squares(PAWN);
    for (char letter : Lists.charactersOf(roles.get(0))) {
      fitting = fitting.union(squares(letter, board, color));
    }
    List<String> rest = roles.subList(1, roles.size());
    return fitting.intersection(pieces).stream()
        .anyMatch(piece -> canFill(rest, pieces.without(piece), board, color));
  }

  private static SquareSet squares(char letter, Board board, SquareSet color) {
    return switch (letter) {
      case 'Q' -> board.squares(QUEEN);
      case 'R' -> board.squares(ROOK);
      case 'N' -> board.squares(KNIGHT);
      case 'B' -> board.squares(BISHOP).intersection(color);
      default -> board.squares(BISHOP).difference(color);
    };
  }
}
