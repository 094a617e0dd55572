package dev.rookery.notation.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * An environment variable that an engine's children inherit, to find them after the engine dies.
 * This works only on Linux. Elsewhere, children are found only while the engine is alive.
 *
 * <p>Never run mutation testing on this class: a mutant that finds the marker everywhere kills all
 * of the user's processes. The root pom.xml excludes it by name.
 */
final class ProcessMarker {
  private final String name =
      "ROOKERY_ENGINE_" + Long.toHexString(ThreadLocalRandom.current().nextLong());

  void addTo(ProcessBuilder builder) {
    builder.environment().put(name, "1");
  }

  void killMarkedProcesses() {
    ProcessHandle.allProcesses().filter(this::isMarked).forEach(ProcessHandle::destroyForcibly);
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      return Files.readString(
              Path.of("/proc", String.valueOf(process.pid()), "environ"), ISO_8859_1)
          .contains(name + "=");
    } catch (IOException notOurs) {
      return false;
    }
  }
}
