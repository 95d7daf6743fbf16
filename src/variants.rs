//! The names of plain enums, as links, forms and the database spell them. strum derives both the list and the names.

use strum::VariantArray;

/// Gives an enum that derives `IntoStaticStr` and `VariantArray` its `ALL` and `name`.
macro_rules! named {
    ($type:ty) => {
        #[allow(dead_code)]
        impl $type {
            /// Every variant, in the order declared.
            pub const ALL: [Self; <Self as strum::VariantArray>::VARIANTS.len()] =
                *<Self as strum::VariantArray>::VARIANTS.first_chunk().unwrap();

            pub fn name(self) -> &'static str {
                self.into()
            }
        }
    };
}
pub(crate) use named;

pub(crate) fn by_name<T: Copy + VariantArray + Into<&'static str>>(name: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&variant| variant.into() == name)
}
