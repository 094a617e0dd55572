package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.Warning;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A visitor that has been told of a game, and all else that is known of that game. */
public record Visit<T>(
    PgnVisitor<T> visitor,
    long number,
    long line,
    PgnResult result,
    List<Warning> warnings,
    @Nullable Fault fault) {}
