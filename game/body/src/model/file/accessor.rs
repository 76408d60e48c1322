//! Checked reads of a file's arrays, whatever their number type, stride and sparseness.

use super::{ABSURD, Document};
use glam::{Affine3A, Mat4};
use gltf::Semantic;
use gltf::accessor::sparse::IndexType;
use gltf::accessor::{Accessor, DataType};

const MOST_ROWS: usize = 4_000_000;
/// In all, since a small file can name one large array any number of times.
const MOST_NUMBERS: usize = 200_000_000;

/// Rows of numbers in a buffer view.
struct Table<'a> {
    bytes: &'a [u8],
    stride: usize,
    kind: DataType,
    normalised: bool,
}

impl Table<'_> {
    fn number(&self, row: usize, column: usize) -> f32 {
        let bytes = &self.bytes[row * self.stride + column * self.kind.size()..];
        let (two, four) = (
            || [bytes[0], bytes[1]],
            || [bytes[0], bytes[1], bytes[2], bytes[3]],
        );
        let (value, full) = match self.kind {
            DataType::I8 => (f32::from(bytes[0] as i8), 127.0),
            DataType::U8 => (f32::from(bytes[0]), 255.0),
            DataType::I16 => (f32::from(i16::from_le_bytes(two())), 32767.0),
            DataType::U16 => (f32::from(u16::from_le_bytes(two())), 65535.0),
            DataType::U32 => return u32::from_le_bytes(four()) as f32,
            DataType::F32 => return f32::from_le_bytes(four()),
        };
        match self.normalised {
            true => (value / full).max(-1.0),
            false => value,
        }
    }

    fn row<const N: usize>(&self, row: usize) -> [f32; N] {
        std::array::from_fn(|column| self.number(row, column))
    }
}

/// Sets of four joints for each vertex, and their weights.
pub struct Influences(Vec<[Vec<[f32; 4]>; 2]>);

impl Influences {
    /// The joints that move a vertex, and shares that add up to 1. With no weights it is the first.
    pub fn of(&self, vertex: usize) -> impl Iterator<Item = (usize, f32)> {
        let pairs = move || {
            let sets = self.0.iter();
            sets.flat_map(move |[joints, weights]| joints[vertex].into_iter().zip(weights[vertex]))
        };
        let weighted = move || pairs().filter(|pair| pair.1 > 1e-6);
        let total: f32 = weighted().map(|pair| pair.1).sum();
        let lone = (total == 0.0).then(|| (pairs().next().map_or(0, |pair| pair.0 as usize), 1.0));
        let shares = weighted().map(move |(joint, weight)| (joint as usize, weight / total));
        shares.chain(lone)
    }
}

impl Document {
    /// The rows of an accessor that has at least `N` numbers in each.
    pub fn rows<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>, String> {
        self.read_rows(accessor)
            .map_err(|cause| format!("accessor {}: {cause}", accessor.index()))
    }

    fn read_rows<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>, String> {
        let (count, width) = (accessor.count(), accessor.dimensions().multiplicity());
        if width < N {
            return Err(format!("it needs {N} numbers in each row"));
        }
        if count > MOST_ROWS {
            return Err(format!("it has {count} rows; the limit is {MOST_ROWS}"));
        }
        self.count_numbers(count * N)?;
        let (kind, normalised) = (accessor.data_type(), accessor.normalized());
        let values = |view: gltf::buffer::View, offset, count| {
            let table = self.table(&view, offset, [count, width], kind)?;
            Ok::<_, String>(Table {
                normalised,
                ..table
            })
        };
        let mut rows = match accessor.view() {
            Some(view) => {
                let table = values(view, accessor.offset(), count)?;
                (0..count).map(|row| table.row(row)).collect()
            }
            None => vec![[0.0; N]; count],
        };
        if let Some(sparse) = accessor.sparse() {
            let (indices, changes) = (sparse.indices(), sparse.count());
            let kind = match indices.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            self.count_numbers(changes * N)?;
            let places = self.table(&indices.view(), indices.offset(), [changes, 1], kind)?;
            let changed = values(sparse.values().view(), sparse.values().offset(), changes)?;
            for change in 0..changes {
                let row = rows.get_mut(places.number(change, 0) as usize);
                *row.ok_or("it replaces a row that it lacks")? = changed.row(change);
            }
        }
        let numbers = rows.as_flattened();
        let is_absurd = |value: &f32| !(-ABSURD..=ABSURD).contains(value);
        match numbers.iter().position(is_absurd) {
            Some(at) => Err(format!(
                "row {} holds {:e}, which is absurd",
                at / N,
                numbers[at]
            )),
            None => Ok(rows),
        }
    }

    fn count_numbers(&self, more: usize) -> Result<(), String> {
        let total = self.numbers_read.get() + more;
        self.numbers_read.set(total);
        match total > MOST_NUMBERS {
            true => Err(format!(
                "the model uses more than the limit of {MOST_NUMBERS} numbers"
            )),
            false => Ok(()),
        }
    }

    fn table(
        &self,
        view: &gltf::buffer::View,
        offset: usize,
        [count, width]: [usize; 2],
        kind: DataType,
    ) -> Result<Table<'_>, String> {
        let size = width * kind.size();
        let stride = view.stride().unwrap_or(size);
        let length = count.checked_sub(1).map_or(0, |last| last * stride + size);
        let bytes = self.view(view)?.get(offset..offset + length);
        Ok(Table {
            bytes: bytes.ok_or("it runs past its buffer view")?,
            stride,
            kind,
            normalised: false,
        })
    }

    /// One row for each of a primitive's vertices, if it has the attribute.
    pub fn attribute<const N: usize>(
        &self,
        primitive: &gltf::Primitive,
        semantic: Semantic,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        let Some(accessor) = primitive.get(&semantic) else {
            return Ok(None);
        };
        let positions = primitive.get(&Semantic::Positions);
        let vertices = positions.map_or(0, |positions| positions.count());
        let rows = match accessor.count() {
            count if count < vertices => Err(format!("{count} rows for {vertices} vertices")),
            _ => self.rows(&accessor),
        };
        (rows.map(Some)).map_err(|cause| format!("{}: {cause}", semantic.to_string()))
    }

    /// Checked against a skin of so many joints.
    pub fn influences(
        &self,
        primitive: &gltf::Primitive,
        joint_count: usize,
    ) -> Result<Influences, String> {
        let mut sets = Vec::new();
        for set in 0.. {
            let joints = self.attribute::<4>(primitive, Semantic::Joints(set))?;
            let weights = self.attribute::<4>(primitive, Semantic::Weights(set))?;
            let Some((joints, weights)) = joints.zip(weights) else {
                break;
            };
            if let Some(vertex) = weights
                .iter()
                .position(|row| row.iter().any(|w| *w < -0.01))
            {
                return Err(format!("vertex {vertex} has a weight below zero"));
            }
            sets.push([joints, weights]);
        }
        let (positions, influences) = (primitive.get(&Semantic::Positions), Influences(sets));
        let mut vertices = 0..positions.map_or(0, |positions| positions.count());
        match vertices.find(|at| influences.of(*at).any(|(joint, _)| joint >= joint_count)) {
            Some(vertex) => Err(format!("vertex {vertex} names a joint that its skin lacks")),
            None => Ok(influences),
        }
    }

    /// Each joint of a skin: its node, and the transform from the mesh into it.
    pub fn joints(&self, skin: &gltf::Skin) -> Result<Vec<(usize, Affine3A)>, String> {
        let nodes = skin.joints().map(|joint| joint.index());
        self.count_numbers(skin.joints().count() * 16)?;
        let Some(accessor) = skin.inverse_bind_matrices() else {
            return Ok(nodes.map(|node| (node, Affine3A::IDENTITY)).collect());
        };
        let fault = |cause| format!("the bind matrices of skin {}: {cause}", skin.index());
        let rows = self.rows::<16>(&accessor).map_err(fault)?;
        if rows.len() < skin.joints().count() {
            return Err(fault("there are fewer of them than joints".into()));
        }
        let matrices = (rows.iter()).map(|row| Affine3A::from_mat4(Mat4::from_cols_array(row)));
        Ok(nodes.zip(matrices).collect())
    }
}
