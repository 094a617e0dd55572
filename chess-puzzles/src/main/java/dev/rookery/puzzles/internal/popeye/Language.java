package dev.rookery.puzzles.internal.popeye;

import java.util.List;

/** The input languages, in the order of the columns of {@link Keyword} and {@link PieceCodes}. */
enum Language {
  ENGLISH,
  GERMAN,
  FRENCH;

  /** Returns this language's cell of a row. */
  @SuppressWarnings("EnumOrdinal") // The tables have a column for each constant.
  String of(List<String> row) {
    return row.get(ordinal());
  }
}
