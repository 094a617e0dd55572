/** How pieces move, and what is legal. */
module dev.rookery.rules {
  requires transitive dev.rookery.core;
  requires static net.jqwik.api;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;
  requires static org.opentest4j;

  exports dev.rookery.rules;
  exports dev.rookery.rules.laws;
  exports dev.rookery.rules.variants;
}
