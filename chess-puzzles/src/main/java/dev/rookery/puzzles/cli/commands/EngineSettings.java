package dev.rookery.puzzles.cli.commands;

import com.google.common.base.Splitter;
import com.google.common.collect.ObjectArrays;
import dev.rookery.notation.engine.EngineException;
import dev.rookery.notation.engine.UciEngine;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how an engine is started and set up. */
final class EngineSettings {
  @Option(
      names = "--engine-arg",
      paramLabel = "TEXT",
      description = "Pass an argument to the engine, as in --engine-arg=--uci. May be repeated.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "Set a UCI option. For a button, give only its NAME. May be repeated.")
  List<String> options = new ArrayList<>();

  /** Starts the engine, and passes it the variant file if it has a VariantPath option. */
  UciEngine start(String program, @Nullable String variantFile) throws EngineException {
    String[] command = ObjectArrays.concat(program, arguments.toArray(String[]::new));
    UciEngine engine = UciEngine.start(command);
    try {
      if (variantFile != null
          && new File(variantFile).isFile()
          && engine.options().containsKey("VariantPath")) {
        engine.set("VariantPath", variantFile);
      }
      for (String option : options) {
        List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(option);
        engine.set(sides.get(0), sides.size() == 1 ? "" : sides.get(1));
      }
      return engine;
    } catch (IllegalArgumentException e) {
      engine.close();
      throw e;
    }
  }
}
