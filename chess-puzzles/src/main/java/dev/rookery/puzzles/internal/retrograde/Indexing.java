package dev.rookery.puzzles.internal.retrograde;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Numbers the arrangements of a material. White's royal piece is stored only on the lowest square
 * of each set of symmetric squares. If a symmetry leaves that square in place, both images of an
 * arrangement are stored.
 */
final class Indexing {
  private static final int SQUARES = 64;

  /** For each slot, the squares that it is stored on. */
  private final int[][] domains;

  /**
   * For each square of White's royal piece, one offset table for each symmetry that maps the square
   * to its stored square. Entry {@code 64 * slot + square} is what that piece adds to the index.
   */
  private final int[][][] images = new int[SQUARES][][];

  /** The offset table of the identity symmetry. */
  private final int[] identityOffsets;

  private final int symmetryCount;

  /** The number of indexes with White to move. Those with Black to move follow them. */
  final int half;

  Indexing(RuleSet rules, Material material) {
    BoardSize size = rules.initialPosition().size();
    List<Symmetry> symmetries = ProvedSymmetries.of(rules, /* swapsColors= */ false);
    symmetryCount = symmetries.size();
    List<SquareSet> standing = material.pieces().stream().map(rules::standingSquares).toList();
    UnaryOperator<Square> lowest =
        square -> Collections.min(Lists.transform(symmetries, each -> each.apply(square, size)));
    domains =
        standing.stream()
            .map(squares -> squares.stream().mapToInt(Square::index).toArray())
            .toArray(int[][]::new);
    domains[0] =
        standing.get(0).stream().map(lowest).distinct().mapToInt(Square::index).sorted().toArray();
    half = Stream.of(domains).mapToInt(domain -> domain.length).reduce(1, Math::multiplyExact);
    identityOffsets = offsets(Symmetry.IDENTITY, size);
    for (Square royal : standing.get(0)) {
      images[royal.index()] =
          symmetries.stream()
              .filter(each -> each.apply(royal, size) == lowest.apply(royal))
              .map(each -> offsets(each, size))
              .toArray(int[][]::new);
    }
  }

  private int[] offsets(Symmetry symmetry, BoardSize size) {
    int[] offsets = new int[domains.length * SQUARES];
    int stride = half;
    for (int slot = 0; slot < domains.length; slot++) {
      stride /= Math.max(1, domains[slot].length);
      for (Square square : size.squares()) {
        offsets[slot * SQUARES + square.index()] =
            stride * Ints.indexOf(domains[slot], symmetry.apply(square, size).index());
      }
    }
    return offsets;
  }

  int size() {
    return 2 * half;
  }

  /** Returns how many indexes stand for an arrangement. */
  int imageCount(int[] squares) {
    return images[squares[0]].length;
  }

  /** Returns how many arrangements a stored one is counted as. */
  int weight(int[] squares) {
    return symmetryCount / imageCount(squares);
  }

  int index(int[] squares, boolean isWhitesTurn, int image) {
    int[] offsets = images[squares[0]][image];
    int index = isWhitesTurn ? 0 : half;
    for (int slot = 0; slot < squares.length; slot++) {
      index += offsets[slot * SQUARES + squares[slot]];
    }
    return index;
  }

  /** Returns the index after one piece of a stored arrangement moves from the given square. */
  int afterMove(int index, int[] squares, int slot, int from) {
    if (slot == 0) {
      return index(squares, index >= half, 0);
    }
    return index
        + (index < half ? half : -half)
        + identityOffsets[slot * SQUARES + squares[slot]]
        - identityOffsets[slot * SQUARES + from];
  }

  void decode(int index, Arrangement into) {
    into.isWhitesTurn = index < half;
    int rest = into.isWhitesTurn ? index : index - half;
    for (int slot = domains.length - 1; slot >= 0; slot--) {
      int[] domain = domains[slot];
      into.squares[slot] = domain[rest % domain.length];
      rest /= domain.length;
    }
  }
}
