import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export function Button({ look = 'plain', icon: Icon, className = '', children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${look} ${className}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactElement {
  return <Button look="quiet" className={`icon-only ${className}`} aria-label={label} title={label} {...rest} />;
}
