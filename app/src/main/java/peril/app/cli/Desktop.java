package peril.app.cli;

import peril.app.cli.serve.Browser;
import peril.app.cli.serve.DoubleClick;
import peril.app.web.http.Address;

/** What Peril.exe starts. With no arguments it opens the table, and with any it is the command line. */
public final class Desktop {
    private Desktop() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            Main.main(arguments);
        } else {
            Main.prepare();
            System.exit(
                    new DoubleClick(System.getenv(), Address.USUAL_PORT, Browser::open).run()
                            ? Main.DONE
                            : Main.FAILED);
        }
    }
}
