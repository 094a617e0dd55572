package dev.rookery.puzzles.cli.commands;

import picocli.CommandLine.Option;

/** A command that can print its answer as JSON. */
abstract class JsonCommand extends Subcommand {
  @Option(names = "--json", order = 98, description = "Print JSON, one object per line.")
  boolean json;
}
