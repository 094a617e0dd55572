package dev.rookery.notation.internal.scanner;

/**
 * The indexes of a tag, its name and its value. The value is still escaped.
 *
 * @param isRepaired whether the value lacks straight quotes; its bounds then include other quotes
 */
public record TagBounds(
    int start,
    int nameStart,
    int nameEnd,
    int valueStart,
    int valueEnd,
    int end,
    boolean isRepaired) {}
