//! The network's weights, laid out for the evaluator.

use std::sync::{Arc, LazyLock};

use super::file::{NetworkError, read_layers};
use super::heads::Heads;
use super::lanes::{Channels, Row};
use super::lines::Lines;
use super::patterns::CLOSED_ROWS;
use super::regions::Regions;
use super::trunk::Trunk;
use super::{PATTERNS, swapped_patterns};

static BUILT_IN_FILE: &[u8] = include_bytes!("../../network.c6net");

/// Channels for each pattern on a row or column, then for each on a diagonal.
pub(super) type ByPattern<C> = Box<[C; 2 * PATTERNS]>;

/// The weights of the evaluation.
pub struct Network {
    /// The embeddings.
    pub(super) rows: ByPattern<Row>,
    pub(super) lines: Lines,
    pub(super) regions: Regions,
    pub(super) trunk: Box<Trunk>,
    pub(super) heads: Box<Heads>,
}

impl Network {
    /// The file of the network that ships with the engine.
    pub const BUILT_IN_FILE: &[u8] = BUILT_IN_FILE;

    /// Reads a network file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let layers = read_layers(bytes)?;
        let (whole, floats) = layers.split_at(layers.len() - size_of::<Heads>());
        let mut heads: Box<Heads> = bytemuck::zeroed_box();
        let weights = bytemuck::cast_slice_mut(std::slice::from_mut(&mut *heads));
        for (weight, &bytes) in weights.iter_mut().zip(floats.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        if !weights.iter().all(|weight: &f32| weight.abs() < 1e6) {
            return Err(NetworkError::Damaged);
        }
        let whole: Vec<_> = whole.as_chunks().0.iter().map(|&b| i16::from_le_bytes(b)).collect();
        let rest = &mut &whole[..];
        let rows = take_table(rest);
        let mut lines =
            Lines { gives: take_table(rest), takes: take_table(rest), bias: take_for_both(rest) };
        // A taken point keeps the sum that it had, which must not reach its lines.
        for closed in CLOSED_ROWS {
            lines.gives[usize::from(closed)] = Channels::all(0);
        }
        Ok(Self {
            rows,
            lines,
            regions: Regions { gain: take_for_both(rest), bias: take_for_both(rest) },
            trunk: Trunk::new(&heads),
            heads,
        })
    }

    /// The network that ships with the engine.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(BUILT_IN_FILE).expect("the built-in network is valid"))
        });
        NETWORK.clone()
    }
}

/// Black's channels, then White's.
fn joined<C: Channels>(black: &[i16], white: &[i16]) -> C {
    let mut channels = C::zeroed();
    let numbers: &mut [i16] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut channels));
    numbers[..C::PER_COLOR].copy_from_slice(&black[..C::PER_COLOR]);
    numbers[C::PER_COLOR..].copy_from_slice(&white[..C::PER_COLOR]);
    channels
}

/// Takes weights that are the same for both colours.
fn take_for_both<C: Channels>(numbers: &mut &[i16]) -> C {
    let (weights, rest) = numbers.split_at(C::PER_COLOR);
    *numbers = rest;
    joined(weights, weights)
}

/// The file has Black's channels. White's are those of the pattern in the other colours.
fn take_table<C: Channels>(numbers: &mut &[i16]) -> ByPattern<C> {
    let (table, rest) = numbers.split_at(2 * PATTERNS * C::PER_COLOR);
    *numbers = rest;
    let mut rows: ByPattern<C> = bytemuck::zeroed_box();
    for (own, twin) in swapped_patterns().enumerate() {
        for base in [0, PATTERNS] {
            let [black, white] = [own, twin].map(|at| &table[(base + at) * C::PER_COLOR..]);
            rows[base + own] = joined(black, white);
        }
    }
    rows
}
