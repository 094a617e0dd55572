module example {
  requires dev.rookery.rules;
}
