package dev.rookery.notation.internal.scanner;

/**
 * Where a tag's parts lie. The value is still escaped.
 *
 * @param isRepaired whether the value lacks its straight quotes, and so includes any others
 */
public record TagBounds(
    int start,
    int nameStart,
    int nameEnd,
    int valueStart,
    int valueEnd,
    int end,
    boolean isRepaired) {}
