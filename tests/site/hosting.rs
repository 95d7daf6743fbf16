//! Addresses, proxies and cookies as hosts really set them up.
