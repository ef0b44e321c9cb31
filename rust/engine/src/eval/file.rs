//! The file that holds a network (`.c6net`). Its numbers are little-endian.
//!
//! Version 4 starts with `C6NETWK\n`. Then come, each as `u32`, the version, the CRC-32 of the rest,
//! and the widths of a point, a region, the shared layer, the value's layer and a line. The layers
//! follow as [`Shape::layers`] lists them. Version 3 has no lines, and leaves out that width.
//! Versions 1 and 2 state no widths.

use super::shape::{Layer, Shape};

const MAGIC: &[u8] = b"C6NETWK\n";
const VERSION: u32 = 4;
/// Versions 1 and 2 do not state their shapes.
const EARLY_SHAPES: [Shape; 2] = [
    Shape { point: 24, region: 0, hidden: 64, value: 16, line: 0 },
    Shape { point: 48, region: 16, hidden: 64, value: 32, line: 0 },
];

/// Why a file is not a usable network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum NetworkError {
    #[error("this is not a Connect6 network")]
    Foreign,
    #[error("the network has format {0}: it needs a newer Connect6")]
    Newer(u32),
    #[error(
        "the network has the widths {0:?}, but this Connect6 is built for at most {room:?}",
        room = Shape::ENGINE.widths()
    )]
    TooWide([usize; 5]),
    #[error("the network is cut short")]
    Truncated,
    #[error("the network is damaged")]
    Damaged,
}

/// The file of a network of [`Shape::ENGINE`], given its `layers` one after another.
pub fn write_network(layers: &[u8]) -> Vec<u8> {
    let widths = Shape::ENGINE.widths().map(|width| (width as u32).to_le_bytes());
    let body = [widths.as_flattened(), layers].concat();
    [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// A file's layers one after another, widened to [`Shape::ENGINE`].
pub(super) fn read_layers(file: &[u8]) -> Result<Vec<u8>, NetworkError> {
    let mut rest = file.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
    let version = take_number(&mut rest)?;
    if version > VERSION {
        return Err(NetworkError::Newer(version));
    }
    let check = take_number(&mut rest)?;
    let is_sound = crc32fast::hash(rest) == check;
    let shape = match version {
        0 => return Err(NetworkError::Damaged),
        1 | 2 => EARLY_SHAPES[version as usize - 1],
        3 => take_shape(&mut rest, 4)?,
        _ => take_shape(&mut rest, Shape::NAMES.len())?,
    };
    if !shape.fits() {
        return Err(if is_sound {
            NetworkError::TooWide(shape.widths())
        } else {
            NetworkError::Damaged
        });
    }
    let layers = shape.layers();
    let size: usize = layers.iter().map(Layer::bytes).sum();
    if rest.len() < size {
        return Err(NetworkError::Truncated);
    }
    if rest.len() > size || !is_sound {
        return Err(NetworkError::Damaged);
    }
    let mut padded = Vec::with_capacity(size);
    for (layer, wide) in layers.iter().zip(Shape::ENGINE.layers()) {
        let (bytes, later) = rest.split_at(layer.bytes());
        layer.pad(bytes, &wide, &mut padded);
        rest = later;
    }
    Ok(padded)
}

fn take_number(bytes: &mut &[u8]) -> Result<u32, NetworkError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(NetworkError::Truncated)?;
    *bytes = rest;
    Ok(u32::from_le_bytes(*number))
}

/// Takes so many widths. The others are zero.
fn take_shape(bytes: &mut &[u8], stated: usize) -> Result<Shape, NetworkError> {
    let mut widths = [0; _];
    for width in &mut widths[..stated] {
        *width = take_number(bytes)? as usize;
    }
    Ok(Shape::from_widths(widths))
}
