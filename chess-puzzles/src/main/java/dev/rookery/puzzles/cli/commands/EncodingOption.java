package dev.rookery.puzzles.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import picocli.CommandLine.Option;

/** The option of every command that reads a text file. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "The encoding of text files that have no byte order mark, such as windows-1252 (default: UTF-8).")
  Charset charset = UTF_8;
}
