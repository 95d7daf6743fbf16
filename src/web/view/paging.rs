//! Lists that come a page at a time.

/// For rows read with a limit of `size + 1`. Drops the extra one, and if it was there, returns the page's last row.
pub fn cut<T>(rows: &mut Vec<T>, size: usize) -> Option<&T> {
    let has_more = rows.len() > size;
    rows.truncate(size);
    rows.last().filter(|_| has_more)
}
