package dev.rookery.puzzles.cli.commands;

import picocli.CommandLine.Option;

/** A command that can answer a program as well as a person. */
abstract class JsonCommand extends Subcommand {
  @Option(names = "--json", order = 98, description = "Print JSON, one object a line.")
  boolean json;
}
