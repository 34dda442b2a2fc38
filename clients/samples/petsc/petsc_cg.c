// Conjugate gradients on many ranks. PETSc splits the matrix by rows, exchanges the halos and runs the iteration.
// Lacuna multiplies each rank's two blocks, and applies IC(0) of the diagonal one as a block Jacobi preconditioner.
//
//     mpiexec -n 4 sample-petsc_cg -side 64 -ksp_monitor
#include "../sample.h"

#include <petscksp.h>

#if defined(PETSC_USE_COMPLEX) || !defined(PETSC_USE_REAL_DOUBLE)
int main(void) { return 77; } // The sample is written for real doubles.
#else

static const double one = 1, zero = 0;

// A CSR matrix on the device.
typedef struct {
    rocsparse_int rows, cols, nnz, *offsets, *columns;
    double *values;
    rocsparse_mat_info info;
} block;

// This rank's rows: y = diagonal x + coupling halo, where the halo is the entries of x that other ranks own.
typedef struct {
    rocsparse_handle handle;
    rocsparse_mat_descr descr; // A triangular solve reads the lower triangle, by default.
    block diagonal, coupling, factor;
    VecScatter exchange;
    Vec halo;
    double *d_x, *d_halo, *d_y;
    void *buffer;
} local_part;

// ---- Between PETSc's arrays and the device

static PetscErrorCode upload_indices(const PetscInt *indices, PetscInt count, rocsparse_int **device) {
    rocsparse_int *converted;
    PetscCall(PetscMalloc1(count, &converted));
    for (PetscInt k = 0; k < count; ++k) converted[k] = (rocsparse_int)indices[k];
    *device = upload(converted, count * sizeof *converted);
    return PetscFree(converted);
}

static PetscErrorCode upload_block(Mat a, block *b) {
    PetscInt rows, cols;
    const PetscInt *offsets, *columns;
    const PetscScalar *values;
    PetscBool done;
    PetscCall(MatGetSize(a, NULL, &cols));
    PetscCall(MatGetRowIJ(a, 0, PETSC_FALSE, PETSC_FALSE, &rows, &offsets, &columns, &done));
    PetscCheck(done && offsets[rows] == (rocsparse_int)offsets[rows], PETSC_COMM_SELF, PETSC_ERR_SUP,
               "The block is not CSR, or is too large for rocsparse_int");
    *b = (block){.rows = (rocsparse_int)rows, .cols = (rocsparse_int)cols, .nnz = (rocsparse_int)offsets[rows]};
    PetscCall(upload_indices(offsets, rows + 1, &b->offsets));
    PetscCall(upload_indices(columns, offsets[rows], &b->columns));
    PetscCall(MatRestoreRowIJ(a, 0, PETSC_FALSE, PETSC_FALSE, &rows, &offsets, &columns, &done));
    PetscCall(MatSeqAIJGetArrayRead(a, &values));
    b->values = upload(values, b->nnz * sizeof *values);
    check(rocsparse_create_mat_info(&b->info));
    return MatSeqAIJRestoreArrayRead(a, &values);
}

static PetscErrorCode to_device(Vec v, double *device, rocsparse_int count) {
    const PetscScalar *values;
    PetscCall(VecGetArrayRead(v, &values));
    check_hip(hipMemcpy(device, values, count * sizeof *values, hipMemcpyHostToDevice));
    return VecRestoreArrayRead(v, &values);
}

static PetscErrorCode from_device(Vec v, const double *device, rocsparse_int count) {
    PetscScalar *values;
    PetscCall(VecGetArrayWrite(v, &values));
    download(values, device, count * sizeof *values);
    return VecRestoreArrayWrite(v, &values);
}

// ---- The two calls that PETSc makes in each iteration

static void multiply_block(const local_part *p, const block *b, const double *x, const double *beta) {
    check(rocsparse_dcsrmv(p->handle, rocsparse_operation_none, b->rows, b->cols, b->nnz, &one, p->descr, b->values,
                           b->offsets, b->columns, b->info, x, beta, p->d_y));
}

// The halo travels while the diagonal block is multiplied.
static PetscErrorCode multiply(Mat shell, Vec x, Vec y) {
    local_part *p;
    PetscCall(MatShellGetContext(shell, &p));
    PetscCall(VecScatterBegin(p->exchange, x, p->halo, INSERT_VALUES, SCATTER_FORWARD));
    PetscCall(to_device(x, p->d_x, p->diagonal.cols));
    multiply_block(p, &p->diagonal, p->d_x, &zero);
    PetscCall(VecScatterEnd(p->exchange, x, p->halo, INSERT_VALUES, SCATTER_FORWARD));
    PetscCall(to_device(p->halo, p->d_halo, p->coupling.cols));
    multiply_block(p, &p->coupling, p->d_halo, &one);
    return from_device(y, p->d_y, p->diagonal.rows);
}

static void solve_triangle(const local_part *p, rocsparse_operation operation, const double *x, double *y) {
    const block *l = &p->factor;
    check(rocsparse_dcsrsv_solve(p->handle, operation, l->rows, l->nnz, &one, p->descr, l->values, l->offsets,
                                 l->columns, l->info, x, y, rocsparse_solve_policy_auto, p->buffer));
}

// z = (L L^T)^-1 r
static PetscErrorCode precondition(PC shell, Vec r, Vec z) {
    local_part *p;
    PetscCall(PCShellGetContext(shell, &p));
    PetscCall(to_device(r, p->d_x, p->factor.rows));
    solve_triangle(p, rocsparse_operation_none, p->d_x, p->d_y);
    solve_triangle(p, rocsparse_operation_transpose, p->d_y, p->d_x);
    return from_device(z, p->d_x, p->factor.rows);
}

// ---- Setting up

static void analyse_block(const local_part *p, const block *b) {
    check(rocsparse_dcsrmv_analysis(p->handle, rocsparse_operation_none, b->rows, b->cols, b->nnz, p->descr, b->values,
                                    b->offsets, b->columns, b->info));
}

static void factorise(local_part *p) {
    const rocsparse_operation operations[] = {rocsparse_operation_none, rocsparse_operation_transpose};
    const rocsparse_solve_policy policy = rocsparse_solve_policy_auto;
    const block *l = &p->factor;
#define FACTOR p->descr, l->values, l->offsets, l->columns, l->info
    size_t most, bytes;
    check(rocsparse_dcsric0_buffer_size(p->handle, l->rows, l->nnz, FACTOR, &most));
    for (int k = 0; k < 2; ++k) {
        check(rocsparse_dcsrsv_buffer_size(p->handle, operations[k], l->rows, l->nnz, FACTOR, &bytes));
        most = PetscMax(most, bytes);
    }
    p->buffer = device_array(most);
    check(rocsparse_dcsric0_analysis(p->handle, l->rows, l->nnz, FACTOR, rocsparse_analysis_policy_reuse, policy,
                                     p->buffer));
    check(rocsparse_dcsric0(p->handle, l->rows, l->nnz, FACTOR, policy, p->buffer));
    rocsparse_int pivot;
    check(rocsparse_csric0_zero_pivot(p->handle, l->info, &pivot));
    for (int k = 0; k < 2; ++k)
        check(rocsparse_dcsrsv_analysis(p->handle, operations[k], l->rows, l->nnz, FACTOR,
                                        rocsparse_analysis_policy_reuse, policy, p->buffer));
}

// The ranks of one machine take its devices in turn.
static PetscErrorCode choose_device(void) {
    MPI_Comm machine;
    int rank, devices;
    PetscCallMPI(MPI_Comm_split_type(PETSC_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine));
    PetscCallMPI(MPI_Comm_rank(machine, &rank));
    PetscCallMPI(MPI_Comm_free(&machine));
    check_hip(hipGetDeviceCount(&devices));
    check_hip(hipSetDevice(rank % devices));
    return 0;
}

// `x` shows how vectors are split.
static PetscErrorCode create_part(Mat a, Vec x, local_part *p) {
    Mat diagonal, coupling;
    const PetscInt *halo_columns;
    PetscCall(MatMPIAIJGetSeqAIJ(a, &diagonal, &coupling, &halo_columns));
    PetscCall(choose_device());
    check(rocsparse_create_handle(&p->handle));
    check(rocsparse_create_mat_descr(&p->descr));
    PetscCall(upload_block(diagonal, &p->diagonal));
    PetscCall(upload_block(coupling, &p->coupling));
    PetscCall(upload_block(diagonal, &p->factor));
    analyse_block(p, &p->diagonal);
    analyse_block(p, &p->coupling);
    factorise(p);
    p->d_x = device_array(p->diagonal.cols * sizeof(double));
    p->d_y = device_array(p->diagonal.rows * sizeof(double));
    p->d_halo = device_array(p->coupling.cols * sizeof(double));

    IS wanted;
    PetscCall(VecCreateSeq(PETSC_COMM_SELF, (PetscInt)p->coupling.cols, &p->halo));
    PetscCall(ISCreateGeneral(PETSC_COMM_SELF, (PetscInt)p->coupling.cols, halo_columns, PETSC_COPY_VALUES, &wanted));
    PetscCall(VecScatterCreate(x, wanted, p->halo, NULL, &p->exchange));
    return ISDestroy(&wanted);
}

static PetscErrorCode destroy_part(local_part *p) {
    const block *blocks[] = {&p->diagonal, &p->coupling, &p->factor};
    for (int k = 0; k < 3; ++k) {
        check(rocsparse_destroy_mat_info(blocks[k]->info));
        FREE_ON_DEVICE(blocks[k]->offsets, blocks[k]->columns, blocks[k]->values);
    }
    FREE_ON_DEVICE(p->d_x, p->d_halo, p->d_y, p->buffer);
    check(rocsparse_destroy_mat_descr(p->descr));
    check(rocsparse_destroy_handle(p->handle));
    PetscCall(VecScatterDestroy(&p->exchange));
    return VecDestroy(&p->halo);
}

// ---- The problem, and the comparison with PETSc's own product and preconditioner

// Diffusion on a cube of side^3 nodes, held at zero outside, with a conductance that differs from link to link.
static PetscErrorCode assemble(PetscInt side, Mat *a) {
    const PetscInt size = side * side * side, strides[] = {1, side, side * side};
    PetscInt first, end;
    PetscCall(MatCreate(PETSC_COMM_WORLD, a));
    PetscCall(MatSetSizes(*a, PETSC_DECIDE, PETSC_DECIDE, size, size));
    PetscCall(MatSetType(*a, MATMPIAIJ));
    PetscCall(MatMPIAIJSetPreallocation(*a, 7, NULL, 6, NULL));
    PetscCall(MatGetOwnershipRange(*a, &first, &end));
    for (PetscInt i = first; i < end; ++i)
        for (int link = 0; link < 6; ++link) {
            const PetscInt step = link % 2 ? 1 : -1, stride = strides[link / 2], j = i + step * stride;
            const PetscInt position = i / stride % side + step;
            const double conductance = 2 + sin((double)i + (double)j);
            PetscCall(MatSetValue(*a, i, i, conductance, ADD_VALUES));
            if (position >= 0 && position < side) PetscCall(MatSetValue(*a, i, j, -conductance, ADD_VALUES));
        }
    PetscCall(MatAssemblyBegin(*a, MAT_FINAL_ASSEMBLY));
    return MatAssemblyEnd(*a, MAT_FINAL_ASSEMBLY);
}

// Overwrites `v`.
static PetscErrorCode require_close(const char *what, Vec v, Vec reference, double tolerance) {
    PetscReal distance, size;
    PetscCall(VecAXPY(v, -1, reference));
    PetscCall(VecNorm(v, NORM_2, &distance));
    PetscCall(VecNorm(reference, NORM_2, &size));
    PetscCall(PetscPrintf(PETSC_COMM_WORLD, "%s: %.1e\n", what, distance / size));
    PetscCheck(distance <= tolerance * size, PETSC_COMM_WORLD, PETSC_ERR_LIB, "That is above %g", tolerance);
    return 0;
}

// z = PETSc's block Jacobi with ICC(0), applied to r.
static PetscErrorCode precondition_with_petsc(Mat a, Vec r, Vec z) {
    PC pc;
    PetscCall(PetscOptionsSetValue(NULL, "-reference_sub_pc_type", "icc"));
    PetscCall(PCCreate(PETSC_COMM_WORLD, &pc));
    PetscCall(PCSetOptionsPrefix(pc, "reference_"));
    PetscCall(PCSetType(pc, PCBJACOBI));
    PetscCall(PCSetOperators(pc, a, a));
    PetscCall(PCSetFromOptions(pc));
    PetscCall(PCApply(pc, r, z));
    return PCDestroy(&pc);
}

int main(int argc, char **argv) {
    PetscInt side = 32, rows, iterations;
    PetscCall(PetscInitialize(&argc, &argv, NULL, "CG with Lacuna's product and IC(0). -side N sets the grid.\n"));
    PetscCall(PetscOptionsGetInt(NULL, NULL, "-side", &side, NULL));
    PetscCheck(side >= 1 && side <= 1024, PETSC_COMM_WORLD, PETSC_ERR_USER_INPUT, "-side must be from 1 to 1024");
    Mat a, shell;
    Vec x, b, y;
    local_part part;
    PetscCall(assemble(side, &a));
    PetscCall(MatCreateVecs(a, &x, &b));
    PetscCall(VecDuplicate(b, &y));
    PetscCall(create_part(a, x, &part));

    KSP solver;
    PC pc;
    PetscCall(MatGetLocalSize(a, &rows, NULL));
    PetscCall(MatCreateShell(PETSC_COMM_WORLD, rows, rows, PETSC_DETERMINE, PETSC_DETERMINE, &part, &shell));
    PetscCall(MatShellSetOperation(shell, MATOP_MULT, (void (*)(void))multiply));
    PetscCall(KSPCreate(PETSC_COMM_WORLD, &solver));
    PetscCall(KSPSetOperators(solver, shell, shell));
    PetscCall(KSPSetType(solver, KSPCG));
    PetscCall(KSPSetTolerances(solver, 1e-10, PETSC_DEFAULT, PETSC_DEFAULT, PETSC_DEFAULT));
    PetscCall(KSPGetPC(solver, &pc));
    PetscCall(PCSetType(pc, PCSHELL));
    PetscCall(PCShellSetContext(pc, &part));
    PetscCall(PCShellSetApply(pc, precondition));
    PetscCall(KSPSetFromOptions(solver));

    PetscCall(VecSetRandom(x, NULL));
    PetscCall(MatMult(a, x, b));
    PetscCall(MatMult(shell, x, y));
    PetscCall(require_close("difference from PETSc's product", y, b, 1e-13));
    PetscCall(precondition_with_petsc(a, b, x));
    PetscCall(precondition(pc, b, y));
    PetscCall(require_close("difference from PETSc's ICC(0)", y, x, 1e-12));

    PetscCall(KSPSolve(solver, b, x));
    PetscCall(KSPGetIterationNumber(solver, &iterations));
    PetscCall(PetscPrintf(PETSC_COMM_WORLD, "iterations: %" PetscInt_FMT "\n", iterations));
    PetscCall(MatMult(a, x, y));
    PetscCall(require_close("residual, by PETSc's product", y, b, 1e-8));

    PetscCall(KSPDestroy(&solver));
    PetscCall(MatDestroy(&shell));
    PetscCall(destroy_part(&part));
    PetscCall(MatDestroy(&a));
    PetscCall(VecDestroy(&x));
    PetscCall(VecDestroy(&b));
    PetscCall(VecDestroy(&y));
    return PetscFinalize();
}
#endif
