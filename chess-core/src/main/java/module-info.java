/** Immutable chess values, and the interface that every set of rules implements. */
module dev.rookery.core {
  requires transitive com.google.common;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;

  exports dev.rookery.core;
}
