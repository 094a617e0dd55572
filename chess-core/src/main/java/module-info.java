/** Immutable chess values, and the interface that every set of rules implements. */
@SuppressWarnings("module") // Jackson is optional.
module dev.rookery.core {
  requires transitive com.google.common;
  requires static com.fasterxml.jackson.annotation;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;

  exports dev.rookery.core;

  opens dev.rookery.core to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
}
