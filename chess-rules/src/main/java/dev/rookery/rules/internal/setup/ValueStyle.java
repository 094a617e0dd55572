package dev.rookery.rules.internal.setup;

import org.immutables.value.Value;

/** Keeps generated classes, and any trace of the generator, out of the API. */
@Value.Style(
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    allowedClasspathAnnotations = {Override.class})
@interface ValueStyle {}
