//! Stands before the engine's loaders of prefabs and models. They run on its worker threads, where a
//! panic would leave whoever waits for the file waiting for ever.

use std::future::poll_fn;
use std::path::PathBuf;
use std::sync::Arc;
use std::task::Poll;

use fyrox::asset::io::ResourceIo;
use fyrox::asset::loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader};
use fyrox::asset::options::BaseImportOptions;
use fyrox::asset::state::LoadError;
use fyrox::core::log::Log;
use fyrox::core::{SafeLock, Uuid};
use fyrox::engine::Engine;
use fyrox::resource::gltf::GltfLoader;
use fyrox::resource::model::loader::ModelLoader;

use super::Validator;
use crate::base::without_panics;

pub(super) fn install(engine: &Engine, validator: &Validator) {
    let manager = &engine.resource_manager;
    let prefabs = ModelLoader {
        resource_manager: manager.clone(),
        serialization_context: engine.serialization_context.clone(),
        dyn_type_constructors: engine.dyn_type_constructors.clone(),
        default_import_options: Default::default(),
    };
    let models = GltfLoader {
        resource_manager: manager.clone(),
        default_import_options: Default::default(),
    };
    let loaders = manager.state().loaders.clone();
    let mut loaders = loaders.safe_lock();
    loaders.try_replace::<ModelLoader, _>(Guarded(Arc::new(prefabs), validator.clone()));
    loaders.try_replace::<GltfLoader, _>(Guarded(Arc::new(models), validator.clone()));
}

struct Guarded<L>(Arc<L>, Validator);

impl<L: ResourceLoader + Sync> ResourceLoader for Guarded<L> {
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let (loader, validator) = (self.0.clone(), self.1.clone());
        Box::pin(async move {
            // The engine logs a failure as mere information, and the editor would show nothing.
            validator
                .validate(&path)
                .inspect_err(|problem| Log::err(problem.to_string()))
                .map_err(LoadError::new)?;
            let io = validator.whole_model(&path).unwrap_or(io);
            let mut loading = loader.load(path, io);
            poll_fn(|waker| {
                without_panics(|| loading.as_mut().poll(waker))
                    .unwrap_or_else(|cause| Poll::Ready(Err(LoadError::new(cause))))
            })
            .await
        })
    }

    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        self.0.is_native_extension(extension)
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        self.0.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.default_import_options()
    }
}
