package dev.rookery.notation.engine;

/** The wins, draws and losses that an engine expects for the side to move, per 1000 games. */
public record WinDrawLoss(int wins, int draws, int losses) {}
