//! Stable sorts that share one copy of the standard library's. Each call of that adds 4 kB to the web page.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, from)| self.swap(place, from));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(place, from)| self.swap(place, from));
    }
}

/// For each place in turn, where its item is by then.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from = Vec::from_iter(0..count);
    from.sort_by(|one, other| compare(*one, *other));
    for place in 0..count {
        while from[place] < place {
            from[place] = from[from[place]];
        }
    }
    from
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn it_sorts_as_the_standard_library_does(items: Vec<(u8, u8)>) {
            let [mut by_key, mut compared, mut standard] = [(); 3].map(|()| items.clone());
            by_key.order_by_key(|item| item.0 % 7);
            compared.order_by(|one, other| (one.0 % 7).cmp(&(other.0 % 7)));
            standard.sort_by_key(|item| item.0 % 7);
            assert_eq!([by_key, compared], [standard.clone(), standard]);
        }
    }
}
