package dev.rookery.rules.internal.setup;

/** The files on which the king and its partner land when they castle on one side. */
public record CastlingTargets(int kingFile, int partnerFile) {}
