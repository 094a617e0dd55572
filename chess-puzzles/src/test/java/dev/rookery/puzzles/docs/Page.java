package dev.rookery.puzzles.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual or a source file, and the examples in it. */
record Page(Path file) {
  static final Path ROOT = Path.of("").toAbsolutePath().getParent();

  private static final Pattern JAVADOC_EXAMPLE =
      Pattern.compile("<pre>\\{@code\n(.*?) \\* }</pre>", Pattern.DOTALL);

  static List<Page> all() throws IOException {
    List<Page> pages = new ArrayList<>(List.of(new Page(ROOT.resolve("README.md"))));
    for (String folder :
        List.of(
            "docs",
            "chess-core/src",
            "chess-notation/src",
            "chess-rules/src",
            "chess-puzzles/src")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
        files
            .filter(
                file ->
                    file.toString().endsWith(".md")
                        || file.toString().matches(".*main.java.dev.*\\.java"))
            .sorted()
            .map(Page::new)
            .forEach(pages::add);
      }
    }
    return pages;
  }

  List<String> examples(String language) throws IOException {
    String text = Files.readString(file);
    if (language.equals("java") && file.toString().endsWith(".java")) {
      return JAVADOC_EXAMPLE
          .matcher(text)
          .results()
          .map(match -> match.group(1).replaceAll("(?m)^ \\* ?", ""))
          .toList();
    }
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** Returns the failure that the page shows as the next block after an example, or no text. */
  String failureShownAfter(String example) throws IOException {
    Matcher shown =
        Pattern.compile(
                Pattern.quote(example) + "```\n(?:(?!```).)*```text\n(Broken law.*?)```",
                Pattern.DOTALL)
            .matcher(Files.readString(file));
    return shown.find() ? shown.group(1) : "";
  }

  @Override
  public String toString() {
    return ROOT.relativize(file).toString();
  }
}
