package peril.app.web.http;

import gg.jte.html.HtmlInterceptor;
import gg.jte.html.HtmlTemplateOutput;

/**
 * The {@code render} method of a class that jte generates, so that the compiler checks what a template is given. The
 * template {@code log/roll.jte} is {@code JterollGenerated::render} in the package {@code log}.
 */
public interface Template {
    void render(HtmlTemplateOutput html, HtmlInterceptor none);

    interface Of1<A> {
        void render(HtmlTemplateOutput html, HtmlInterceptor none, A a);
    }

    interface Of2<A, B> {
        void render(HtmlTemplateOutput html, HtmlInterceptor none, A a, B b);
    }

    interface Of3<A, B, C> {
        void render(HtmlTemplateOutput html, HtmlInterceptor none, A a, B b, C c);
    }
}
