//! `text!`, which takes a sentence's values from the scope as `format!` does. A `macro_rules` macro cannot.

use proc_macro::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Token, parse_macro_input};

struct Sentence {
    english: LitStr,
    given: Vec<(Ident, Expr)>,
}

impl Parse for Sentence {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let english = input.parse()?;
        let mut given = Vec::new();
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name = input.parse()?;
            input.parse::<Token![=]>()?;
            given.push((name, input.parse()?));
        }
        Ok(Self { english, given })
    }
}

/// One whole sentence, in the language that is being spoken. `{name}` is a value, and `{days:# day|# days}` a number
/// with its singular and its plural.
#[proc_macro]
pub fn text(input: TokenStream) -> TokenStream {
    let Sentence { english, mut given } = parse_macro_input!(input);
    let fail = |span, message| Error::new(span, message).to_compile_error().into();
    let source = english.value().replace("{{", "");
    let placeholders = source.split('{').skip(1);
    let names: Vec<_> = placeholders
        .filter_map(|rest| rest.split(['}', ':']).next())
        .collect();
    if let Some((unused, _)) = given
        .iter()
        .find(|(name, _)| !names.iter().any(|used| name == used))
    {
        return fail(unused.span(), "the sentence does not use this value");
    }
    for name in names {
        if syn::parse_str::<Ident>(name).is_err() {
            return fail(english.span(), "a translator needs a name for each value");
        }
        if given.iter().all(|(known, _)| known != name) {
            let name = Ident::new(name, english.span());
            given.push((name.clone(), syn::parse_quote!(#name)));
        }
    }
    let values = given.iter().map(|(name, value)| {
        let name = name.to_string();
        quote!((#name, &(#value) as &dyn ::std::fmt::Display))
    });
    quote!({
        let sentence = ::heatsink_text::sentence(#english, &[#(#values),*]);
        sentence
    })
    .into()
}
