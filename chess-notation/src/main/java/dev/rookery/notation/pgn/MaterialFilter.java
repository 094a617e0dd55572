package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Quoting;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tests whether a board has exactly two sets of pieces, with either colour holding either set. */
record MaterialFilter(ImmutableMultiset<PieceType> one, ImmutableMultiset<PieceType> other)
    implements Predicate<LazyPosition> {
  private static final Pattern SIDES = Pattern.compile("([A-Za-z]+?) *v(?:s | )? *([A-Za-z]+)");

  static MaterialFilter parse(Rules rules, String text) {
    Matcher sides = SIDES.matcher(text.strip());
    checkArgument(sides.matches(), "expected material such as KRvKQ, not %s", Quoting.quote(text));
    return new MaterialFilter(side(rules, sides.group(1)), side(rules, sides.group(2)));
  }

  private static ImmutableMultiset<PieceType> side(Rules rules, String letters) {
    ImmutableMultiset.Builder<PieceType> types = ImmutableMultiset.builder();
    for (char letter : Lists.charactersOf(Ascii.toUpperCase(letters))) {
      Optional<PieceType> type = rules.pieceType(letter);
      checkArgument(
          type.isPresent(), "expected material such as KRvKQ, but %s is no piece", letter);
      types.add(type.get());
    }
    return types.build();
  }

  @Override
  public boolean test(LazyPosition now) {
    if (now.pieceSquares().size() != one.size() + other.size()) {
      return false;
    }
    Board board = now.position().board();
    return (holds(board, WHITE, one) && holds(board, BLACK, other))
        || (holds(board, BLACK, one) && holds(board, WHITE, other));
  }

  private static boolean holds(Board board, Color side, ImmutableMultiset<PieceType> pieces) {
    for (Multiset.Entry<PieceType> type : pieces.entrySet()) {
      if (board.squares(Piece.of(side, requireNonNull(type.getElement()))).size()
          != type.getCount()) {
        return false;
      }
    }
    return true;
  }
}
