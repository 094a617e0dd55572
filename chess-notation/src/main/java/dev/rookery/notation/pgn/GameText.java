package dev.rookery.notation.pgn;

import dev.rookery.notation.internal.text.Encodings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game's bytes, cut out of the input and ready to be parsed on any thread. */
final class GameText {
  /** Where a tag's parts lie. The value is still escaped. */
  record Tag(int start, int nameStart, int nameEnd, int valueStart, int valueEnd, int end) {}

  /** Finding a warning's place takes a pass over the game, so one game gets only so many. */
  private static final int MOST_WARNINGS = 10;

  private static final int USUAL_TAGS = 24;

  final long number;
  final List<Tag> tags = new ArrayList<>(USUAL_TAGS);
  final List<String> warnings = new ArrayList<>();
  Place place = new Place(1, 1);
  byte[] bytes = new byte[0];
  @Nullable PgnResult marker;

  /** Set if cutting it out already showed it to be bad. */
  PgnEntry.@Nullable Failed failure;

  /** Where each brace comment closes, so that the parser need not search it again. */
  private int[] commentEnds = new int[64];

  private int comments;

  GameText(long number) {
    this.number = number;
  }

  void addComment(int closingBrace) {
    if (failure != null) {
      return;
    }
    if (comments == commentEnds.length) {
      commentEnds = Arrays.copyOf(commentEnds, comments * 2);
    }
    commentEnds[comments++] = closingBrace;
  }

  void forgetComments() {
    comments = 0;
  }

  int commentEnd(int number) {
    return commentEnds[number];
  }

  Place placeOf(int index) {
    return place.after(bytes, 0, index);
  }

  String text(int from, int to) {
    return Encodings.decode(bytes, from, to);
  }

  void warn(int index, String warning) {
    if (warnings.size() < MOST_WARNINGS) {
      warnings.add(placeOf(index) + ": " + warning);
    }
  }

  BadGame bad(int index, String found, String message) {
    return new BadGame(placeOf(index).failure(number, found, message));
  }

  /** Ends the parsing of one game. */
  @SuppressWarnings("serial")
  static final class BadGame extends RuntimeException {
    final PgnEntry.Failed failure;

    BadGame(PgnEntry.Failed failure) {
      super(null, null, false, false);
      this.failure = failure;
    }
  }
}
