//! Where the certificate for https comes from, and how it stays current.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use clap::{Args, ValueHint};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{DnsName, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{self, ServerConfig};
use tracing::{info, warn};

use crate::acme::{Acme, AcmeOptions};
use crate::crypto::{provider, read_certificates};

/// How often the certificate files are read again. Another program renews them, and cannot notify
/// this one.
const REREAD_EVERY: Duration = Duration::from_secs(10);

#[derive(Args, Clone)]
pub struct TlsOptions {
    /// Serve https under this name, with a certificate from Let's Encrypt, whose terms you thereby
    /// accept; may be repeated
    #[arg(long, env = "STACKMATES_DOMAIN", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = domain)]
    pub domain: Vec<String>,

    /// Serve https with this certificate and its chain, in PEM form
    #[arg(long, env = "STACKMATES_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    #[arg(value_hint = ValueHint::FilePath)]
    tls_cert: Option<PathBuf>,

    /// That certificate's private key, in PEM form
    #[arg(long, env = "STACKMATES_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    #[arg(value_hint = ValueHint::FilePath)]
    tls_key: Option<PathBuf>,

    #[command(flatten)]
    acme: AcmeOptions,
}

pub enum Certificates {
    Files(Arc<CertificateFiles>),
    Acme(Box<Acme>),
}

/// A certificate and its key that are read from files.
#[derive(Debug)]
pub struct CertificateFiles {
    paths: [PathBuf; 2],
    current: RwLock<Arc<CertifiedKey>>,
}

impl TlsOptions {
    /// Returns the source of certificates, or `None` for a server without TLS.
    pub fn certificates(&self) -> Result<Option<Certificates>, Box<dyn Error>> {
        Ok(match self.tls_cert.clone().zip(self.tls_key.clone()).map(<[_; 2]>::from) {
            Some(paths) => {
                let current = RwLock::new(CertificateFiles::read(&paths)?.into());
                Some(Certificates::Files(CertificateFiles { paths, current }.into()))
            }
            None if self.domain.is_empty() => None,
            None => Some(Certificates::Acme(Acme::new(&self.domain, &self.acme)?.into())),
        })
    }
}

impl Certificates {
    pub fn server_config(&self) -> Result<Arc<ServerConfig>, rustls::Error> {
        let (resolver, challenge): (Arc<dyn ResolvesServerCert>, _) = match self {
            Self::Files(files) => (files.clone(), None),
            Self::Acme(acme) => (acme.resolver(), Some(Acme::CHALLENGE_PROTOCOL)),
        };
        // Chromium ranks P-384 high but sends no key for it, so choosing it costs a round trip.
        let mut provider = Arc::unwrap_or_clone(provider());
        provider.kx_groups.retain(|group| group.name() != rustls::NamedGroup::secp384r1);
        let mut config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(resolver);
        config.alpn_protocols =
            [&b"http/1.1"[..]].into_iter().chain(challenge).map(Vec::from).collect();
        Ok(config.into())
    }

    /// Keeps the certificate current, on a thread that runs until the process ends.
    pub fn keep_current(self) -> io::Result<()> {
        let work = move || match self {
            Self::Files(files) => files.follow_changes(),
            Self::Acme(acme) => acme.order_and_renew(),
        };
        std::thread::Builder::new().name("certificates".into()).spawn(work).map(drop)
    }
}

impl CertificateFiles {
    fn read([chain, key]: &[PathBuf; 2]) -> Result<CertifiedKey, String> {
        let certificates = read_certificates(chain)?;
        let secret = PrivateKeyDer::from_pem_file(key).map_err(|error| {
            format!("{}: no private key in PEM form was read: {error}", key.display())
        })?;
        CertifiedKey::from_der(certificates, secret, &provider()).map_err(|error| {
            format!("{} is no usable key for {}: {error}", key.display(), chain.display())
        })
    }

    fn follow_changes(&self) {
        let mut last_error = None;
        loop {
            std::thread::sleep(REREAD_EVERY);
            match Self::read(&self.paths) {
                Ok(read) => {
                    let mut current = self.current.write().unwrap_or_else(PoisonError::into_inner);
                    if read.cert != current.cert {
                        info!("serving a new certificate");
                    }
                    (*current, last_error) = (read.into(), None);
                }
                Err(error) if last_error.as_ref() == Some(&error) => {}
                Err(error) => {
                    warn!(%error, "keeping the certificate that was read before");
                    last_error = Some(error);
                }
            }
        }
    }
}

impl ResolvesServerCert for CertificateFiles {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        Some(self.current.read().unwrap_or_else(PoisonError::into_inner).clone())
    }
}

fn domain(typed: &str) -> Result<String, &'static str> {
    let name = typed.trim().to_ascii_lowercase();
    let name = name.trim_start_matches("https://").trim_end_matches(['/', '.']);
    match DnsName::try_from(name) {
        Ok(_) => Ok(name.into()),
        Err(_) => Err("a domain is a name in ASCII, like example.org, with no port or path"),
    }
}
