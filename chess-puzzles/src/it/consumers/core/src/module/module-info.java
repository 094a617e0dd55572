module example {
  requires dev.rookery.core;
}
