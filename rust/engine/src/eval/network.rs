//! The fitted weights: for each pattern, a value and a score as first and as second stone.

use std::sync::{Arc, LazyLock};

use super::{PATTERNS, swapped_patterns};

/// Why weights cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("not a Connect6 network")]
pub struct NetworkError;

/// One pattern's weights with Black to move, then with White.
pub(super) type Row = [[i16; 4]; 2];

/// The weights of the evaluation.
pub struct Network {
    pub(super) rows: Vec<Row>,
    pub(super) tempo: i32,
}

impl Network {
    /// Reads little-endian 16-bit weights: four for each pattern, then the worth of the turn.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        if bytes.len() != 8 * PATTERNS + 2 {
            return Err(NetworkError);
        }
        let weight = |at: usize| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        let half = |pattern: usize| std::array::from_fn(|at| weight(4 * pattern + at));
        let rows = swapped_patterns().enumerate().map(|(own, other)| [half(own), half(other)]);
        Ok(Self { rows: rows.collect(), tempo: weight(4 * PATTERNS).into() })
    }

    /// The weights that ship with the engine.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../network.c6net");
            Arc::new(Network::from_bytes(bytes).expect("the built-in network is valid"))
        });
        NETWORK.clone()
    }
}
