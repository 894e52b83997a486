module example {
    requires dev.peril;
}
