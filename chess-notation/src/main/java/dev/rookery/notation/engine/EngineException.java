package dev.rookery.notation.engine;

import java.io.IOException;

/**
 * Thrown when an engine cannot be started, stays silent, dies, floods its output or breaks the
 * protocol. The engine has then been stopped.
 */
@SuppressWarnings("serial")
public final class EngineException extends IOException {
  EngineException(String message) {
    super(message);
  }
}
