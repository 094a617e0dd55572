package dev.rookery.puzzles.bench;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a table of test vectors. */
final class Rows {
  private Rows() {}

  static List<List<String>> of(String file) throws IOException {
    return Files.readAllLines(Path.of(file)).stream()
        .skip(1)
        .map(Splitter.on('\t')::splitToList)
        .toList();
  }
}
