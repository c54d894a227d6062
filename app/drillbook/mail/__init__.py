"""Mail, once the operator names an SMTP server. All of it goes through the outbox."""
