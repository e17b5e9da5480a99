//! HTML that can only be built from escaped text, so that no learner's text can become a tag.

use crate::wording::printable;

#[derive(Clone, Default)]
pub(crate) struct Markup(String);

pub(crate) fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// `opening` is the tag's name, and any attributes that are fixed.
pub(super) fn tag(opening: &'static str, content: impl Into<Markup>) -> Markup {
    tag_with(opening, [], content)
}

pub(super) fn tag_with<const N: usize>(
    opening: &'static str,
    attributes: [(&'static str, String); N],
    content: impl Into<Markup>,
) -> Markup {
    let name = opening.split(' ').next().unwrap_or_default();
    let attributes: String =
        attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", escape(value))).collect();
    let end = if ["li", "tr", "p", "div", "section", "tbody"].contains(&name) { "\n" } else { "" };
    Markup(format!("<{opening}{attributes}>{}</{name}>{end}", content.into().0))
}

impl Markup {
    pub(super) fn fixed(html: &'static str) -> Markup {
        Markup(html.to_owned())
    }

    pub(super) fn into_string(self) -> String {
        self.0
    }
}

impl From<&str> for Markup {
    fn from(text: &str) -> Markup {
        Markup(escape(text))
    }
}

impl From<String> for Markup {
    fn from(text: String) -> Markup {
        Markup(escape(&text))
    }
}

impl<const N: usize> From<[Markup; N]> for Markup {
    fn from(parts: [Markup; N]) -> Markup {
        parts.into_iter().collect()
    }
}

impl FromIterator<Markup> for Markup {
    fn from_iter<I: IntoIterator<Item = Markup>>(parts: I) -> Markup {
        Markup(parts.into_iter().map(|it| it.0).collect())
    }
}

/// One after another.
pub(super) fn each<T>(
    items: impl IntoIterator<Item = T>,
    render: impl FnMut(T) -> Markup,
) -> Markup {
    items.into_iter().map(render).collect()
}
